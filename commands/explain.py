"""Reading the record: log, show, why and stats. What they print can be pasted to the players."""

import re
from typing import Annotated

from commands import showing
from commands.declare import Everything, Secrets, argument, command, option
from commands.desk import Desk
from commands.odds import percent
from commands.screen import print_table
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.adjust import namesakes_of
from ledger.views.listing import Filter, listing


@command("log", writes=False)
def log(
    desk: Desk,
    session: Annotated[int | None, option("--session N", "In this play session.", "そのセッションの記録。")] = None,
    battle: Annotated[str | None, option("--battle BATTLE", "In this battle.", "その戦闘の記録。")] = None,
    name: Annotated[str | None, option("--name SUBJECT", "About this name.", "その名前が出てくる記録。")] = None,
    kind: Annotated[
        str | None,
        option(
            "--kind WORD", "Of this command: roll, siege, attack.", "そのコマンドの記録：roll、siege、attack など。"
        ),
    ] = None,
    text: Annotated[str | None, option("--text TEXT", "Holding these words.", "その文字列を含む記録。")] = None,
    limit: Annotated[
        int | None, option("-n --limit N", "How many of the latest (20).", "最新の何件か（既定は20）。")
    ] = None,
    everything: Everything = False,
    secrets: Secrets = False,
) -> None:
    """List the latest entries. Undone ones are struck out, never hidden.

    最近の記録を一覧します。取り消された記録も、取り消し線つきで表示します。

    log
    log --name Hana --kind encounter --all
    """
    if limit is not None and limit < 1:
        raise Refusal("out_of_range", what="limit", value=limit, low=1, high=desk.campaign.history().last)
    limit = None if everything or (limit is None and (battle or session is not None)) else limit or 20
    draft = desk.draft()
    desk.warn_of_missing()
    lines = listing(
        desk.campaign.history(), draft, Filter(session, battle, name, kind, text, limit, secrets), desk.voice
    )
    if desk.as_json:
        desk.print_json({"entries": [showing.line_json(desk, line) for line in lines]})
        return
    if len(lines) == limit and lines[0].entry.number > 1:
        desk.print(desk.say("log_cut", count=limit), "dim")
    showing.print_lines(desk, lines)


@command("show", writes=False)
def show(
    desk: Desk,
    what: Annotated[
        str, argument("SUBJECT", "An entry's number, a battle, or a name.", "記録の番号、戦闘、または名前。")
    ],
    secrets: Secrets = False,
) -> None:
    """Explain one entry die by die, tell one battle whole, or give a character's record.

    記録一件の出目と根拠、戦闘一つの全経過、またはキャラクターの現状と経歴を表示します。

    show 12
    show b1
    show Hana
    """
    word, draft = fold(what).removeprefix("#"), desk.draft()
    found = re.fullmatch("(b?)(-?[0-9]{1,15})", word)
    # An entry or a battle comes first, and a character who is called 12 or b1 wherever there is none.
    namesakes = list(namesakes_of(draft, what)) if found else []
    if not found or (namesakes and not 1 <= int(found[2]) <= (draft.state.serial if found[1] else draft.state.entry)):
        showing.show_subject(desk, what)
        return
    if found[1]:
        showing.show_battle(desk, word)
    else:
        showing.show_entry(desk, int(word), with_secret=secrets)
    for group in namesakes:
        desk.warn(desk.say("also_a_name", kind=group, name=f"{group}:{what}"))


@command("why", writes=False)
def why(
    desk: Desk,
    name: Annotated[
        str,
        argument(
            "SUBJECT", "A character, enemy, NPC, territory or outpost.", "キャラクター、エネミー、NPC、領土、前哨基地。"
        ),
    ],
    field: Annotated[
        str | None,
        argument("FIELD", "One value: hp, defeats, fate, items.Salve.", "項目：hp、敗北回数、fate、items.傷薬 など。"),
    ] = None,
    everything: Everything = False,
) -> None:
    """List the entries that made a value what it is.

    その値が今の状態になった経緯を、記録ごとに表示します。

    why Hana hp
    why Alder defeats
    """
    from ledger.views.why import why as causes_of

    name, causes = causes_of(desk.campaign.history(), desk.draft(), name, field)
    if desk.as_json:
        changes = [
            {"entry": each.entry.number, "before": each.before, "after": each.after}
            | ({} if field else {"field": each.field})
            for each in causes
        ]
        desk.print_json({"name": name, "field": field, "changes": changes})
    else:
        desk.print(desk.say("why_title", name=name), "bold")
        showing.print_causes(desk, causes, None if everything else showing.RECENT_CHANGES)


@command("stats", writes=False)
def stats(
    desk: Desk, name: Annotated[str | None, argument("SUBJECT", "Only this roller.", "その人の出目だけ。")] = None
) -> None:
    """Set each roller's faces beside what chance expects, and say whether the dice are odd.

    出目の回数を期待値と並べ、偏っていると言えるかを判定します。

    stats
    """
    from ledger.views.fairness import fairness

    rows = [row for row in fairness(desk.campaign.history()) if name is None or fold(row["who"] or "") == fold(name)]
    if desk.as_json:
        desk.print_json({"dice": rows})
        return
    word = desk.voice.word
    for row in rows:
        desk.print(desk.say("stats_title", **row | {"mean": round(row["mean"], 2)}), "bold")
        cells = [
            [word("face"), *row["faces"]],
            [word("seen"), *map(str, row["observed"])],
            [word("expected"), *(f"{count:.1f}" for count in row["expected"])],
        ]
        print_table(desk, cells if len(row["faces"]) <= 8 else list(zip(*cells, strict=True)))
        chance = None if row["p"] is None else percent(max(row["p"], 1e-9))
        desk.print_prose(
            "  " + desk.say(f"stats_{row['verdict']}", needed=row["needed"], percent=chance),
            "warn" if row["verdict"] == "odd" else None,
        )
    if not rows:
        desk.print(desk.say("nothing_here"))
