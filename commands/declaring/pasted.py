"""Holding a correction's pasted results to their dice. Its stored request has bare faces, which name no die."""

from msgspec import structs

from commands.declaring.call import Call
from ledger.corrections.amend import Amend
from ledger.corrections.settling import Correction
from ledger.dice.chance import Face, Live
from ledger.log.entry import Dice
from ledger.refusal import Refusal


def with_bare_faces[C: Correction](call: Call, correction: C) -> C:
    """The correction as it is stored, once a preview has shown that each pasted result goes to its own kind of die."""
    typed = correction.dice_for
    bare = structs.replace(correction, dice_for={label: list(map(int, typed[label])) for label in typed})
    own: list[int] = []
    if isinstance(bare, Amend) and bare.dice:
        own, bare.dice = bare.dice, list(map(int, bare.dice))
    pasted = [face for faces in (own, *typed.values()) for face in faces if isinstance(face, Face)]
    if not pasted:
        return bare
    try:
        revisions = call.campaign.preview(bare, **call.options).entry.revisions
    except Refusal as refusal:
        facts = refusal.facts
        if refusal.code == "no_such_face" and (blamed := [face for face in own if face == facts["face"]]):
            Live(blamed).die(facts["sides"], facts["purpose"], facts["who"])  # this names both dice
        raise
    for index, (revision, called) in enumerate(zip(revisions, bare.called(revisions), strict=True)):
        if revision.entry and (faces := typed.get(called, [] if index else own)):
            chance = Live(faces)
            for draw in revision.entry.draws:
                if isinstance(draw, Dice) and draw.origin == "typed":
                    chance.roll(len(draw.faces), draw.sides, draw.purpose, draw.who)
    return bare
