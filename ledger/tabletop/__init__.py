"""What any table does, whichever game it plays: rolls, notes, sessions, rulings and world data."""
