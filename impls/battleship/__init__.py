"""Battleship: its rules and referee, three independent table builders, and five players."""

from darkgrid.impls.battleship.players import PLAYERS, make_player
from darkgrid.impls.battleship.rules import Player, Reply, Rules

__all__ = ["PLAYERS", "Player", "Reply", "Rules", "make_player"]
