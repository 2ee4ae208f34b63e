"""The window and its screens."""

import gc

# Importing Qt and laying a table out make thousands of small objects. At Python's default threshold, collections
# would slow the launch and stall redraws.
gc.set_threshold(50_000)
