"""Getting better: insights, puzzles, deals and the ladder, all drawn from records and the engines' verdicts."""
