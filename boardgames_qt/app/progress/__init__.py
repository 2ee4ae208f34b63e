"""Getting better: challenges, puzzles and insights, and the same deal again."""
