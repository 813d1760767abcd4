"""Replays: each is one HTML page that needs nothing but a browser."""

from darkgrid.replay.darkness import write_darkness_page
from darkgrid.replay.page import check_page_path, write_page

__all__ = ["check_page_path", "write_darkness_page", "write_page"]
