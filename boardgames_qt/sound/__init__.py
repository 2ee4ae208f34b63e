"""Sound, played by a process of its own so that a busy window never makes it stutter. No Qt."""
