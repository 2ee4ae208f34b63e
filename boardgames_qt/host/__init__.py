"""The course of a match: who is asked what, and what each seat may see and do. No Qt, and no timers."""
