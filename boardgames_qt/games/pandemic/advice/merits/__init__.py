"""The merits of a line, a file to a subject. Each sentence is true of any line that it can be said for."""
