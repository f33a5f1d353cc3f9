"""Sessions, corrections, rulings and world data."""

from typing import Annotated

from commands.declare import argument, command, option
from commands.desk import Desk
from commands.results import show_result
from commands.screen import print_table, progress
from ledger.engine.request import Request
from ledger.names import canonical, match
from ledger.refusal import Refusal
from ledger.tabletop.adjust import Adjust
from ledger.tabletop.rulings import SetRuling
from ledger.tabletop.sessions import StartSession


@command("session start")
def start(desk: Desk, title: Annotated[list[str] | None, argument("TITLE", "Its title.", "題名。")] = None) -> Request:
    """Begin the next play session. Strong attacks and a stay in town count from the start again.

    次のセッションを開始します。強攻撃の回数とまちの滞在日数は数え直しになります。

    session start "The drowned mill"
    """
    return StartSession(" ".join(title or ()))


@command("session list", writes=False)
def sessions(desk: Desk) -> None:
    """List the play sessions and their entries.

    セッションと、その記録の範囲を一覧します。

    session list
    """
    from ledger.views.listing import session_spans

    spans = list(enumerate(session_spans(desk.campaign.history()), 1))
    if desk.as_json:
        rows = [
            {"number": number, "first": first, "last": last, "title": title or None}
            for number, (first, last, title) in spans
        ]
        desk.print_json({"sessions": rows})
    else:
        print_table(
            desk,
            [
                (f"#{first}-{last}", desk.say("heading_session", number=number, title=title))
                for number, (first, last, title) in spans
            ],
        )


@command("adjust")
def adjust(
    desk: Desk,
    name: Annotated[
        str, argument("SUBJECT", "A character, enemy, NPC or territory.", "キャラクター、エネミー、NPC、領土。")
    ],
    edits: Annotated[
        list[str], argument("CHANGE", "field=value, field+=value or field-=value.", "項目=値、項目+=値、項目-=値。")
    ],
) -> Request:
    """Correct a value by the GM's word.

    GMの判断で値を修正します。

    adjust Hana hp=12 mp-=3 items.Salve+=2
    adjust Alder defeats=4
    adjust Greymoor outposts.Beacon=fallen
    """
    return Adjust(name, edits)


@command("ruling")
def ruling(
    desk: Desk,
    key: Annotated[str | None, argument("RULING", "Which ruling.", "裁定の名前。")] = None,
    value: Annotated[str | None, argument("VALUE", "Its new value.", "新しい値。")] = None,
) -> Request | None:
    """Change how this table reads a rule, from now on. With no value, show the rulings.

    ルールの解釈を、この記録以降について変更します。値を省くと現在の裁定を表示します。

    ruling check_target 8
    """
    if key is not None and value is not None:
        return SetRuling(key, value)
    from ledger.tabletop.rulings import rulings

    now = rulings(desk.draft())
    shown = {name: now[name] for name in (now if key is None else [match(key, now, "ruling")])}
    if desk.as_json:
        desk.print_json({"rulings": shown})
    else:
        print_table(desk, [(name, value, desk.say(f"ruling_{name}")) for name, value in shown.items()], fixed=2)
    return None


@command("add")
def add(
    desk: Desk,
    section: Annotated[
        str,
        argument(
            "SECTION",
            "character, npc, faction, territory, species, spell, item, place or rank.",
            "character、npc、faction、territory、species、spell、item、place、rank。",
        ),
    ],
    name: Annotated[str, argument("NAME", "Its name.", "名前。")],
    values: Annotated[
        list[str] | None, argument("KEY=VALUE", "As in a world file.", "世界ファイルと同じキーと値。")
    ] = None,
) -> Request:
    """Add one piece of world data in mid-play, or change the keys given.

    プレイの途中で世界データを一件追加します。同じ名前があれば、指定したキーを変更します。

    add character Teo hp=40 mp=30 power=6 abilities=body:2,luck:1
    add spell Frost kind=attack cost=6 base=11
    add npc Willow faction=Empire
    """
    from ledger.importers.columns import SECTION_WORDS, typed_row
    from ledger.tabletop.sections import sections
    from ledger.tabletop.world import Define

    section = canonical(section, SECTION_WORDS | {"rank": "rank"}, "section")
    row, name_key = typed_row(values or []), sections()[section].naming_key
    if name_key in row:
        raise Refusal("name_as_key", key=name_key, name=name)
    return Define({section: [row | {name_key: name}]})


@command("import")
def import_(
    desk: Desk,
    file: Annotated[str, argument("FILE", "TOML, CSV, JSON, HTML or zip.", "TOML、CSV、JSON、HTML、zip。")],
    preview: Annotated[bool, option("--preview", "Show what it would do.", "書き込まずに結果を表示します。")] = False,
    section: Annotated[str | None, option("--as SECTION", "What a roster lists.", "名簿の種類。")] = None,
    public_tab: Annotated[
        list[str] | None,
        option(
            "--public-tab NAME", "A chat tab to publish, beside the standard ones.", "標準のタブのほかに公開するタブ。"
        ),
    ] = None,
    secret_tab: Annotated[
        list[str] | None, option("--secret-tab NAME", "A chat tab to seal.", "封印するチャットのタブ。")
    ] = None,
) -> None:
    """Bring in a world file, a roster, a CCFOLIA character or log, or an Udonarium room. It is all or nothing, and
    nothing is added twice.

    世界ファイル、名簿、ココフォリアの駒やログ、ユドナリウムの保存データを取り込みます。
    一つでも誤りがあれば何も取り込まず、同じ内容を二重に取り込むこともありません。

    import npcs.csv --preview
    """
    from ledger.importers.importing import import_file

    with progress(desk) as update:
        result = import_file(
            desk.campaign,
            file,
            section=section,
            secret_tabs=secret_tab or (),
            public_tabs=public_tab or (),
            notify=lambda notice: desk.warn(desk.voice.event(notice)),
            preview=preview,
            progress=update,
            **desk.options,
        )
    if result:
        show_result(desk, result, is_preview=preview)
    else:
        desk.report("nothing_new", entry=None, dice=[], events=[], changes=[], path=file)
