"""What a game is written with. It imports no game, and finds each by its name in `ledger.game_list`."""
