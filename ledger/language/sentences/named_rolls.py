"""Named rolls and random tables."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {}
