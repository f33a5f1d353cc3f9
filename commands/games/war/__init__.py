"""The war's commands."""

MODULES = {"duel": ("duel",), "siege": ("siege",), "rosters": ("map", "roster"), "odds": ("odds",)}
