"""Installed as `commands/games/archery`."""

MODULES = {"shooting": ("shoot",)}
