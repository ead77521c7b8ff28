"""Whose turn it is to speak, as a pure step from a state and an event to a state and effects."""
