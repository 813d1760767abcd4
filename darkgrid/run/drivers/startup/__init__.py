"""The folder that a plain run of Python may get on its PYTHONPATH."""
