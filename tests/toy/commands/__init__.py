"""Installed as `commands/archery`."""

MODULES = {"shooting": ("shoot",)}
