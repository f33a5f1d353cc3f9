__version__ = "0.1.0"

# The layout of a campaign file and of its entries. Raising it calls for a migration.
FORMAT = 1

# Raise this when a rule's outcome changes: the audit then lists older differences as unconfirmed.
RULES = 1
