"""Where a game was won or lost: each seat's chance, the luck of each draw, and what each turn gave away."""
