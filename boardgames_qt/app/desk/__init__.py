"""What every screen has at hand: the menus, the settings, the players and the saved games."""
