"""Battleship games between players and seeded fleets: one to look at, or thousands to compare."""
