"""Compiled once for each competitive game, with that game's `advice/kernel/model.py` in place of `model`."""
