"""Checking a whole log, and saying what in it cannot be checked."""
