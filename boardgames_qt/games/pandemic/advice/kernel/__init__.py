"""The compiled part of the engine. After changing it, run `python packaging/compile_kernels.py`.

Seats, cities, colours and cards are numbers here. A city's number is also that of its two cards, and the events follow.
No index is checked, so every array is as long as the largest pack needs, or is filled through a function that stops.
"""
