"""All that this package can store."""

from ledger.engine.classes import Classes
from ledger.tabletop import adjust, chat, identity, rolls, rulings, sessions, speech, world

CLASSES = Classes(
    requests=(
        adjust.Adjust,
        chat.ImportChat, chat.SecretChat,
        identity.Recommit, identity.Sealed,
        rolls.Roll, rolls.DrawCards, rolls.Note,
        rulings.SetRuling,
        sessions.StartSession,
        speech.Say,
        world.Define, world.Found,
    ),
    events=(
        adjust.Adjusted,
        chat.ChatImported, chat.ChatGap, chat.ChatLeftAlone, chat.ChatLine,
        identity.Recommitted, identity.SecretSealed,
        rolls.Rolled, rolls.Drew, rolls.Noted,
        rulings.RulingSet,
        sessions.SessionStarted,
        speech.Said,
        world.WorldDefined, world.Founded,
    ),
    records=(
        identity.Identity,
        sessions.Session,
    ),
)  # fmt: skip
