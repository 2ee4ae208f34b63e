"""Learning a game's value by self-play. Only `packaging/train.py` runs it: the application loads the weights."""
