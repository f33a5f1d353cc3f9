from typing import Any

# The codes of a name that nothing has.
UNKNOWN_NAME = ("near_miss", "unknown_name", "none_defined")


class Refusal(Exception):
    """Why nothing was written. `ledger.language` turns the code and its facts into a sentence."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    @classmethod
    def from_event(cls, event: dict[str, Any]) -> Refusal:
        return cls(event["type"], **{key: value for key, value in event.items() if key != "type"})

    def as_event(self) -> dict[str, Any]:
        return {"type": self.code, **self.facts}


def within(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal("out_of_range", what=what, value=value, low=low, high=high)
    return value
