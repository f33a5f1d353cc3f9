"""The panels that every seat of the live page shares."""

from functools import partial

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.game_views import Coloured, Company, Spot
from ledger.engine.holds import held
from ledger.engine.pending import WaitsDice
from ledger.engine.registry import games
from ledger.language.blocks import Text
from ledger.language.panels import Figures, Panel
from ledger.language.voice import Voice
from ledger.tabletop.players import absences
from ledger.views.waiting import verdicts


def spots(draft: Draft) -> dict[str, Spot]:
    every = [
        *(spot for game in games() for spot in game.spots(draft)),
        Spot("waiting", "board", partial(_other_waits, draft), (Dispute.kind,)),
    ]
    return {spot.key: spot for spot in every}


def panel_at(draft: Draft, voice: Voice, spot: Spot) -> Panel | None:
    """With a word on any player who is away while their character is waited for."""
    if panel := spot.draw(voice):
        rows = (part.figures for part in panel.parts if isinstance(part, Figures))
        awaited = [figure.name for figures in rows for figure in figures if figure.state == "active"]
        panel.parts += [Text(voice.event(absence), "warn") for absence in absences(draft, awaited)]
    return panel


def _other_waits(draft: Draft, voice: Voice) -> Panel | None:
    """Those that no game draws."""
    parts = [part for wait in (*map(WaitsDice.of, held(draft)), *verdicts(draft)) for part in wait.parts(voice)]
    return Panel(voice.say("heading_waiting"), parts) if parts else None


def companies(draft: Draft) -> list[Company]:
    return [company for game in games() for company in game.companies(draft)]


def coloured(draft: Draft) -> list[tuple[Coloured, ...]]:
    return [tuple(game.coloured(draft)) for game in games()]


def veiled(draft: Draft) -> frozenset[str]:
    """For the `Voice` that the players are told things in."""
    return frozenset(name for game in games() for name in game.veiled(draft))
