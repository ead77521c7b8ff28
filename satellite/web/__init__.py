"""The companion page: the room's conversation, the automations and the latest changes, in a browser."""

from .page import Page

__all__ = ["Page"]
