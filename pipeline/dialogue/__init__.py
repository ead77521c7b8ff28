"""Moves to replies and effects: drafts, questions and confirmation."""
