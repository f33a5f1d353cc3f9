"""Archery: a whole game, as small as one can be. test_third_game.py installs it as `ledger/games/archery`."""
