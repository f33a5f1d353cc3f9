"""A seat and a line in; a view or a refusal out. Nothing here prints."""
