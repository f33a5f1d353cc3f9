"""Looking up items, spells, species and places."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {}
