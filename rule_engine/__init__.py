"""Homes and rules, with no I/O and no English."""
