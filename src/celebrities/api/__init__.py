"""What a device may ask for besides play, whether a server or the pocket edition answers it."""
