"""The frame that every game is shown in, whether played or replayed."""
