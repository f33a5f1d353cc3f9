"""Typed answers to questions about a campaign, each of which lays itself out. Nothing here writes or prints."""
