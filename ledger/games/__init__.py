"""A folder to a game. None imports another, and the rest of the library knows each only by its `game.py`."""
