"""Editing a pack, apart from any screen: its fields in words, its values as text, and a draft with undo."""
