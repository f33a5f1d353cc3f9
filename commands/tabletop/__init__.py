"""Commands for any table: dice, the state of play, world data, and the prompt."""
