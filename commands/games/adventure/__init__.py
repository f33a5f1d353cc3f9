"""The adventure's commands."""

MODULES = {
    "journey": ("party", "go", "travel", "rest", "gather", "wait", "check", "tame"),
    "encounter": ("encounter", "magic", "odds"),
    "rulings": ("encounter",),
    "belongings": ("buy", "sell", "loot", "pay", "charge", "give", "equip", "keep", "ccfolia"),
    "reference": ("shop", "spells", "bestiary"),
}
# While a record of this kind exists, this word may be left out before these.
SHORTHAND = (
    "fight",
    "encounter",
    ("attack", "cast", "item", "wait", "flee", "return", "enemies", "auto", "join", "name", "target"),
)
