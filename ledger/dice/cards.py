"""Playing cards, written as a suit and a rank (`H7`), a bare suit (`H`), or `joker`."""

import re
from collections import Counter

from ledger.names import sound
from ledger.refusal import Refusal

JOKER = "joker"
SUITS = "SHDC"
# The purpose of a die that picks a card from what is left of a pack.
CARD_BY_DIE = "card_by_die"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

# In hiragana, as `sound` gives them.
_SUIT_WORDS = {
    "S": "spades?|すぺーど|[s♠♤]",
    "H": "hearts?|はーと|[h♥♡❤]",
    "D": "diamonds?|だい[やあ]|[d♦♢◆◇]",
    "C": "clubs?|くらぶ|くろーばー|[c♣♧]",
}
_RANK = "(1[0-3]|[1-9ajqk])?"


def pack(decks: int) -> list[str]:
    """The order that generated cards are counted in."""
    return [*(suit + rank for suit in SUITS for rank in RANKS), JOKER, JOKER] * decks


def pack_without(drawn: list[str], decks: int) -> list[str]:
    """What a checked deal leaves. A bare suit takes that suit's first card that no other claims."""
    left = pack(decks)
    for card in sorted(drawn, key=len, reverse=True):
        left.remove(next(each for each in left if each[0] == card) if card in SUITS else card)
    return left


def is_red(card: str) -> bool:
    return card[0] in "HD"


def parse_card(typed: str) -> str:
    text = sound(typed).replace("\ufe0f", "").replace("の", "")  # phones add the emoji selector to ♥
    if text in (JOKER, "jk", "じょーかー", "🃏"):
        return JOKER
    for suit, words in _SUIT_WORDS.items():
        if found := re.fullmatch(f"(?:{words}){_RANK}", text) or re.fullmatch(f"{_RANK}(?:{words})", text):
            rank = (found[1] or "").upper()
            return suit + (RANKS[int(rank) - 1] if rank.isdigit() else rank)
    raise Refusal("bad_card", typed=typed)


def check_deal(cards: list[str], decks: int) -> None:
    """Refuse a deal that one pack could not have given."""
    for card, count in (Counter(cards) | Counter(card[0] for card in cards if card != JOKER)).items():
        limit = decks * (2 if card == JOKER else len(RANKS) if card in SUITS else 1)
        if count > limit:
            raise Refusal("card_too_often", card=[card], count=count, limit=limit)
