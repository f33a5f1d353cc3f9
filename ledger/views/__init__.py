"""Questions about a campaign, answered as plain data. Nothing here writes."""
