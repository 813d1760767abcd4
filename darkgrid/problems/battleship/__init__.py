"""Battleship games between players and seeded fleets: one to look at, or thousands to compare."""

COMMAND = "battleship tournament"
GAME_SECONDS = 30.0  # The default time limit of a user's player.
BASELINE = "best"  # A user's player is compared with this one.
