"""The GM's word in a fight, and real dice."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {}
