"""Battleship's inputs: awkward fleets for the players, and shot histories for the tables."""
