"""Short names, numbered moves and other help with typing."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {}
