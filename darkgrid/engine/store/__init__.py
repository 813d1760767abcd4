"""The files that a search keeps: checkpoints and findings. Only this package knows their keys."""
