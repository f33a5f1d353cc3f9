"""Dice and cards: where they come from, BCDice's notation and exact odds. Knows no game."""
