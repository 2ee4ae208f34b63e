"""What people ask of bot team-mates, and what the bots say and do about it."""
