"""What a table is, what can be asked of it, what can happen to it, and who may ask."""
