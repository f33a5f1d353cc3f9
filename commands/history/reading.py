"""Reading the record: log, show, why and stats. What they print can be pasted to the players."""

import re
from typing import Annotated

from msgspec import structs

from commands.declaring.call import Call
from commands.declaring.command import Unfinished, argument, command, option
from commands.declaring.common import Everything, Secrets
from commands.declaring.completers import battles, draft_at, subjects
from commands.declaring.seat import MAX_LISTED
from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.language.voice import Voice
from ledger.log.entry import MERGED_LABEL
from ledger.names import fold, lookup
from ledger.refusal import Refusal
from ledger.views.listing import Filter, listing
from ledger.views.log import Log
lazy from ledger.tabletop.adjust import namesakes_of
lazy from ledger.views import rules
lazy from ledger.views.battles import BattleStory
lazy from ledger.views.explanation import explain
lazy from ledger.views.fairness import Stats, fairness
lazy from ledger.views.finding import section_listed, thing_names, things_called
lazy from ledger.views.profile import Profile
lazy from ledger.views.rules import rule_numbers
lazy from ledger.views.section_list import section_list
lazy from ledger.views.why import why as causes_of


@command("log", "watcher", writes=False)
def log(
    call: Call,
    session: Annotated[
        int | None, option("--session N", "In this play session.", "そのセッションの記録。", "watcher")
    ] = None,
    battle: Annotated[
        str | None, option("--battle BATTLE", "In this battle.", "その戦闘の記録。", "watcher", battles)
    ] = None,
    name: Annotated[
        str | None, option("--name SUBJECT", "About this name.", "その名前が出てくる記録。", "watcher", subjects)
    ] = None,
    kind: Annotated[
        str | None,
        option(
            "--kind WORD",
            "Of this command: roll, siege, attack.",
            "そのコマンドの記録：roll、siege、attack など。",
            "watcher",
        ),
    ] = None,
    text: Annotated[
        str | None, option("--text TEXT", "Holding these words.", "その文字列を含む記録。", "watcher")
    ] = None,
    limit: Annotated[
        int | None, option("-n --limit N", "How many of the latest (20).", "最新の何件か（既定は20）。", "watcher")
    ] = None,
    everything: Everything = False,
    secrets: Secrets = False,
) -> View:
    """List the latest entries. Undone ones are struck out, never hidden.

    最近の記録を一覧します。取り消された記録も、取り消し線つきで表示します。

    log
    log --name Hana --kind encounter --all
    """
    if limit is not None and limit < 1:
        raise Refusal("out_of_range", what="limit", value=limit, low=1, high=call.campaign.history().last)
    limit = None if everything or (limit is None and (battle or session is not None)) else limit or 20
    if not call.seat.is_local:
        limit = min(limit or MAX_LISTED, MAX_LISTED)
    call.warn_of_missing()
    wanted = Filter(session, battle, name, kind, text, limit, secrets)
    lines = listing(call.campaign.retold(), call.draft(), wanted, Voice(call.seat.language))
    return Log(lines, is_cut=len(lines) == limit and lines[0].entry.number > 1)


def _known(cursor: Unfinished) -> list[str]:
    return [*subjects(cursor), *thing_names(draft_at(cursor))]


def _showable(cursor: Unfinished) -> list[str]:
    return [*_known(cursor), "rules", *rule_numbers()]


def _section_listed(word: str) -> str | None:
    return section_listed(word)


@command("show", "watcher", writes=False)
def show(
    call: Call,
    what: Annotated[
        str,
        argument(
            "SUBJECT",
            "An entry's number, a battle, a rule's number, or any name.",
            "記録の番号、戦闘、ルールの番号、または名前。",
            _showable,
            is_keyword=_section_listed,
        ),
    ],
    secrets: Secrets = False,
) -> View:
    """Explain an entry die by die, or look up a battle, a character, an item, a spell, a species, a place or a rule.
    `places`, `rolls`, `tables`, `items`, `spells`, `species` and `rules` list them.

    記録の出目と根拠を表示します。戦闘、キャラクター、アイテム、魔法、エネミー、場所、ルールも調べられます。
    名前の代わりに 場所、登録ロール、ランダム表、アイテム、魔法、エネミー、ルール と書くと一覧します。

    show 12
    show b1
    show Hana
    show Salve
    show W12
    show rules
    show strong
    show places
    """
    word, draft = fold(what).removeprefix("#"), call.draft()
    found, is_merged = re.fullmatch("(b?)(-?[0-9]{1,15})", word), re.fullmatch(MERGED_LABEL, word)
    namesakes = [*namesakes_of(draft, what)] if found or is_merged else []
    if (found or is_merged) and any(lookup(what, table) for table in draft.state.records.values()):
        namesakes += things_called(draft, what)  # asked only now, since it loads every kind of record
    if is_merged and not namesakes:
        return explain(call.campaign, word, with_secret=secrets)
    # An entry or a battle comes first, and a character who is called 12 or b1 wherever there is none.
    if not found or (namesakes and not 1 <= int(found[2]) <= (draft.state.serial if found[1] else draft.state.entry)):
        return _look_up(call, draft, what)
    for group in namesakes:
        call.warn("also_a_name", kind=group, name=f"{group}:{what}")
    if found[1]:
        return BattleStory.of(call.campaign.retold(), draft, word)
    return explain(call.campaign, int(word), with_secret=secrets)


def _look_up(call: Call, draft: Draft, typed: str) -> View:
    """The table's own names come before the rules'."""
    voice, things, word = Voice(call.seat.language), things_called(draft, typed), fold(typed).removeprefix("rule:")
    is_named = bool(things or namesakes_of(draft, typed))
    is_veiled = call.seat.role != "gm"
    if not is_named and (section := _section_listed(typed)):
        return section_list(call.campaign.retold(), draft, section, is_veiled=is_veiled)
    if not is_named and word in ("rules", "ルール"):
        return rules.RuleIndex.of(voice)
    if not is_named and (number := rules.rule_numbered(word) or rules.rule_titled(word)):
        return rules.Rule.of(draft, voice, number)
    try:
        profile = Profile.of(call.campaign.retold(), draft, typed, is_veiled=is_veiled)
    except Refusal:
        if not is_named and (numbers := rules.rules_about(word)):
            return rules.RuleIndex.of(voice, numbers) if numbers[1:] else rules.Rule.of(draft, voice, numbers[0])
        if not is_named and rules.is_like_a_number(word):
            raise Refusal("no_such_rule", typed=word.upper()) from None
        raise
    shown = profile.sheets[0].record
    others = [group for group, record in things.items() if record is not shown and fold(record.name) == fold(typed)]
    for group in others + ["rule"] * bool(rules.rule_numbered(typed)):
        call.warn("also_a_name", kind=group, name=f"{group}:{typed}")
    return profile


@command("why", "watcher", writes=False)
def why(
    call: Call,
    name: Annotated[
        str,
        argument(
            "SUBJECT",
            "A character, enemy, NPC, territory, outpost or other world data.",
            "キャラクター、エネミー、NPC、領土、前哨基地、その他の世界データ。",
            _known,
        ),
    ],
    field: Annotated[
        str | None,
        argument(
            "FIELD", "One value: hp, defeats, fate, items.Salve.", "項目：HP、敗北回数、状態、所持品.傷薬 など。", None
        ),
    ] = None,
    everything: Everything = False,
) -> View:
    """List the entries that made a value what it is.

    その値が今の状態になった経緯を、記録ごとに表示します。

    why Hana hp
    why Alder defeats
    """
    view = causes_of(call.campaign.retold(), call.draft(), name, field)
    return structs.replace(view, limit=None) if everything else view


@command("stats", "watcher", writes=False)
def stats(
    call: Call,
    name: Annotated[str | None, argument("SUBJECT", "Only this roller.", "その人の出目だけ。", subjects)] = None,
) -> View:
    """Set each roller's faces beside what chance expects, and say whether the dice are odd.

    出目の回数を期待値と並べ、偏っていると言えるかを判定します。

    stats
    """
    tallies = fairness(call.campaign.retold())
    who = name and call.draft().lookup(name, [tally.who or "" for tally in tallies])
    return Stats([tally for tally in tallies if name is None or (who and fold(tally.who or "") == fold(who))])
