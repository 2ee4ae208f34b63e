"""Plain widgets in the application's style, which know nothing of games."""
