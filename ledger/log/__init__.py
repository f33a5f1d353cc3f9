"""Entries, their hash chain, the SQLite file, snapshots and the timeline. Knows no game."""
