"""What each kind of move achieves and costs, in about points. `reasons` gathers them for a line."""
