"""The ways in which a device's messages reach its room."""
