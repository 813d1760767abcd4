"""What makes and shrinks the inputs of the games. Nothing here imports the harness."""
