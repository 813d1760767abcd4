"""What each command does, as a function that takes plain values and returns a typed result."""
