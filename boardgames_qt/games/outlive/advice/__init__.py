"""What judges the game and is no part of its rules: the bot, the engine, the reasons for hints, and the review."""
