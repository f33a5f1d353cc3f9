"""Writing a campaign out: the chronicle, JSON Lines and SQL."""
