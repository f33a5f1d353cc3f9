"""What the war shows. Nothing here writes."""
