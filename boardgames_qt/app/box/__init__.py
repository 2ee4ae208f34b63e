"""My box: the editor in which an owner puts the printed components in place of our stand-ins."""
