"""What every game's rules are made of. No Qt and no I/O."""
