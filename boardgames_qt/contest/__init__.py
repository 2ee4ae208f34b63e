"""The engine of every competitive game: one search, one network and one course, over each game's own fast model."""
