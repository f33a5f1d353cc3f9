"""Looking things up."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {}
