"""The games, each a folder of `ledger/games/` and one of `commands/`. They are asked in this order."""

GAMES = ("adventure", "war")
