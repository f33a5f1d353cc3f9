"""What a game is written with: requests, events, records and the table they meet at. Knows no game."""
