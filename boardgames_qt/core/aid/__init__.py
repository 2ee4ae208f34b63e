"""The table aid: tools for a game played with the physical box, written as functions that fill a `Page`."""
