"""The daemon and its links to the world."""
