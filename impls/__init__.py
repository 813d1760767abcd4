"""The games and their solvers. Nothing here imports the generators or the harness."""
