"""What the players are told away from the table: the bulletin, and each result as it comes."""
