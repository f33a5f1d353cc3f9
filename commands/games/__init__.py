"""A folder of commands to a game. Its `__init__.py` lists them, as docs/architecture.md describes."""
