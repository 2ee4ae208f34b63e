"""The table aid's screen: large type, and a widget for each kind of block on a page."""
