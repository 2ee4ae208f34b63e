"""Recipes for the sounds: `common`, and one module for each game. Each names its `SOUNDS`."""
