"""The window, and the game that it has open. It is the only part that knows every screen."""
