"""What each `boardgames` command does: a module with `run(args)` for each."""
