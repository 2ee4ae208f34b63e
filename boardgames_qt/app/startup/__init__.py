"""Starting Qt, and what it needs of the system."""
