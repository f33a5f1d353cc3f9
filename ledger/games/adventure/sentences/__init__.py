"""All that the adventure says, in both languages."""

CATALOGUES = ("events", "words", "views", "refusals", "page", "rules", "news", "gm", "reference")
