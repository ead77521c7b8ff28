"""The real daemon, a real Home Assistant and the virtual room, through a bad year in a quarter of an hour."""
