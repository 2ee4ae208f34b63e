"""MAYA's fast model, for the engine in `contest`."""
