"""What a browser asks for by plain request."""
