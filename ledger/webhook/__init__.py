"""Sending news to a Discord channel. Only `webhook`, `bulletin --post` and the live table load it."""
