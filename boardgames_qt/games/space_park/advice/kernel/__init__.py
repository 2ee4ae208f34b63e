"""Space Park's fast model, which is compiled with the shared search."""
