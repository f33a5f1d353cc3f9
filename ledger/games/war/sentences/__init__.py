"""All that the war says, in both languages."""

CATALOGUES = ("events", "words", "views", "refusals", "page", "musters", "rules", "news")
