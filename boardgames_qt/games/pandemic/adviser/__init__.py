"""Pandemic's engine: a search over whole turns, guided by a value that was learnt by self-play."""
