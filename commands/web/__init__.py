"""The live table: a second front end, for browsers and bots. Only `serve` and `play --serve` load it."""
