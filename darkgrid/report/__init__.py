"""The results of the commands, and their text, JSON, CSV and pages."""
