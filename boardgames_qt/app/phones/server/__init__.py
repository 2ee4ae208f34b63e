"""The process that devices talk to. It runs the boards for the seats' views, and never holds a whole state."""
