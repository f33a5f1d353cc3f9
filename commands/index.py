"""Which module holds each command, by task. A module is loaded only when one of its commands is used."""

TASKS: dict[str, dict[str, tuple[str, ...]]] = {
    "task_begin": {"campaigns": ("init", "use", "backup", "restore", "missing", "rebuild"), "demo": ("demo",)},
    "task_table": {
        "prompt": ("play",),
        "script": ("run",),
        "status": ("status",),
        "dice": ("roll", "draw", "note"),
        "odds": ("odds",),
        "world": ("session", "adjust", "ruling", "add", "import"),
    },
    "task_adventure": {
        "journey": ("party", "go", "travel", "rest", "gather", "wait", "check", "tame"),
        "encounter": ("encounter", "magic"),
        "belongings": ("buy", "sell", "loot", "give", "equip", "keep"),
    },
    "task_war": {"duel": ("duel",), "siege": ("siege",), "heal": ("heal",), "war_views": ("map", "roster", "bulletin")},
    "task_dispute": {
        "explain": ("log", "show", "why", "stats"),
        "correct": ("undo", "redo", "rewind", "amend", "void"),
        "prove": ("dispute", "reveal", "checkpoint", "audit"),
    },
    "task_share": {"export": ("export", "ccfolia"), "completion": ("completion",)},
}
MODULES = {word: module for task in TASKS.values() for module, words in task.items() for word in words}
