"""The kit that turns any game's pieces and gestures into an animated table. It knows no game."""
