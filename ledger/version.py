__version__ = "0.7.0"

# The layout of a campaign file and of its entries. Raising it calls for a migration.
FORMAT = 1

# Raise this when a rule's outcome changes, or a record or an event gains a field. The audit then lists older entries
# that differ as unconfirmed, and an older release leaves the campaign alone.
RULES = 6
