"""What the adventure shows. Nothing here writes."""
