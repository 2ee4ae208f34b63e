"""Outlive as the engine plays it: the rules over flat arrays, the moves worth trying, and what the network reads."""
