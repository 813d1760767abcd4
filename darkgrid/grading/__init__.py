"""Grading a test set: what is wrong in it, what it lets through, and how to mend that."""
