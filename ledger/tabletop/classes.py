"""All that this package can store."""

from ledger.engine import request
from ledger.engine.classes import Classes
from ledger.engine.mentions import at, named
from ledger.tabletop import adjust, chat, identity, renaming, retelling, rolls, rulings, sessions, speech, world

CLASSES = Classes(
    requests=(
        adjust.Adjust,
        chat.ImportChat, chat.SecretChat,
        identity.Recommit, request.Sealed,
        renaming.ChangeName, renaming.Remove,
        rolls.Roll, rolls.DrawCards, rolls.Note,
        rulings.SetRuling,
        sessions.StartSession, sessions.TitleSession,
        speech.Say,
        world.Define, world.Found,
    ),
    events=(
        adjust.Adjusted,
        chat.ChatImported, chat.ChatGap, chat.ChatLeftAlone, chat.ChatLine,
        identity.Recommitted, request.SecretSealed,
        renaming.Renamed, renaming.Removed,
        rolls.Rolled, rolls.Drew, rolls.Noted,
        rulings.RulingSet,
        sessions.SessionStarted, sessions.SessionTitled,
        speech.Said,
        world.WorldDefined, world.RowsLeftOut, world.Founded,
    ),
    records=(
        identity.Identity,
        sessions.Session,
    ),
    mentions={
        **at("adjust.name, adjusted.name, world_defined.names", named()),
        "edits": adjust.in_edit,
        **at("hold.name, hold.command, dice_held.command", retelling.in_command),
    },
)  # fmt: skip
