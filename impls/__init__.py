"""The games and their solvers. This package imports no other part of darkgrid."""
