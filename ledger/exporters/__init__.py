"""Writing a campaign out: the chronicle, the bulletin, JSON Lines and SQL."""
