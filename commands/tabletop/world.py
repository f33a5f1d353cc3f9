"""Sessions, corrections, rulings and world data."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.completers import draft_at, subjects
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.names import canonical, match
from ledger.refusal import Refusal
from ledger.tabletop.adjust import Adjust
from ledger.tabletop.renaming import ChangeName, Remove, every_name
from ledger.tabletop.rulings import SetRuling, rulings
from ledger.tabletop.sections import section_words, sections
from ledger.tabletop.sessions import StartSession, TitleSession
from ledger.views.rulings import RulingsInForce
from ledger.views.sessions import Sessions, session_spans
lazy from ledger.importers.columns import typed_row
lazy from ledger.tabletop.world import Define


@command("session start", "gm")
def start(
    call: Call, title: Annotated[str, argument("TITLE", "Its title.", "題名。", None, rest="text")] = ""
) -> Request:
    """Begin the next play session. Strong attacks and a stay in town count from the start again.

    次のセッションを開始します。強攻撃の回数とまちの滞在日数は数え直しになります。

    session start "The drowned mill"
    """
    return StartSession(title)


@command("session title", "gm")
def title_(call: Call, title: Annotated[str, argument("TITLE", "Its title.", "題名。", None, rest="text")]) -> Request:
    """Give the current play session a title, or another one.

    現在のセッションに題名を付けます。付け直すこともできます。

    session title "The road to Millbrook"
    """
    return TitleSession(title)


@command("session list", "watcher", writes=False)
def list_(call: Call) -> View:
    """List the play sessions and their entries.

    セッションと、その記録の範囲を一覧します。

    session list
    """
    return Sessions(session_spans(call.campaign.history()))


@command("adjust", "gm")
def adjust(
    call: Call,
    name: Annotated[
        str,
        argument(
            "SUBJECT",
            "A character, player, enemy, NPC or territory.",
            "キャラクター、PL、エネミー、NPC、領土。",
            subjects,
        ),
    ],
    edits: Annotated[
        list[str],
        argument("CHANGE", "field=value, field+=value or field-=value.", "項目=値、項目+=値、項目-=値。", None),
    ],
) -> Request:
    """Correct a value by the GM's word.

    GMの判断で値を修正します。

    adjust Hana hp=12 mp-=3 items.Salve+=2
    adjust Hana player=Mika
    adjust Alder defeats=4
    adjust Greymoor outposts.Beacon=fallen
    """
    return Adjust(name, edits)


@command("ruling", "gm")
def ruling(
    call: Call,
    key: Annotated[
        str | None,
        argument("RULING", "Which ruling.", "ハウスルールの名前。", lambda cursor: rulings(draft_at(cursor))),
    ] = None,
    value: Annotated[str | None, argument("VALUE", "Its new value.", "新しい値。", None)] = None,
) -> Request | View:
    """Change how this table reads a rule, from now on. With no value, show the rulings.

    ルールの解釈を、この記録以降について変更します。値を省くと現在のハウスルールを表示します。

    ruling check_target 8
    """
    if key is not None and value is not None:
        return SetRuling(key, value)
    now = rulings(call.draft())
    return RulingsInForce({name: now[name] for name in (now if key is None else [match(key, now, "ruling")])})


@command("add", "gm")
def add(
    call: Call,
    section: Annotated[
        str,
        argument(
            "SECTION",
            "character, player, npc, faction, territory, species, spell, item, place, rank, roll or table.",
            "キャラクター、プレイヤー、NPC、陣営、領土、エネミー、魔法、アイテム、場所、ランク、登録ロール、ランダム表。",
            lambda cursor: sections(),
        ),
    ],
    name: Annotated[str, argument("NAME", "Its name.", "名前。", None)],
    values: Annotated[
        list[str] | None,
        argument(
            "KEY=VALUE", "The section's keys, as in a world file.", "種別ごとのキーと値（世界ファイルと同じ）。", None
        ),
    ] = None,
) -> Request:
    """Add one piece of world data in mid-play, or change the keys given.

    プレイの途中で世界データを1件追加します。同じ名前があれば、指定したキーを変更します。

    add character Teo hp=40 mp=30 power=6 abilities=body:2,luck:1
    add spell Frost kind=attack cost=6 base=11
    add spell Blizzard kind=attack cost=12 base=8 everyone=yes
    add item Cordial price=20 hp=25
    add npc Willow faction=Empire
    add roll Leap "dice=2d6+{body}>=9"
    add table Omens dice=1d6 "rows=1-3: Crows; 4-5: Silence; 6: A falling star"
    """
    section = canonical(section, section_words(), "section")
    row, name_key = typed_row(section, values or []), sections()[section].naming_key
    if name_key in row:
        raise Refusal("name_as_key", key=name_key, name=name)
    return Define({section: [row | {name_key: name}]})


Named = Annotated[
    str,
    argument(
        "NAME",
        "A character, player, NPC, faction, territory, outpost or other world data.",
        "キャラクター、PL、NPC、陣営、領土、前哨基地、その他の世界データ。",
        lambda cursor: every_name(draft_at(cursor)),
    ),
]


@command("rename", "gm")
def rename(
    call: Call, old: Named, new: Annotated[str, argument("NEW", "Its new name.", "新しい名前。", None)]
) -> Request:
    """Change a name everywhere, in open battles and in the history too. The old one still finds it.

    名前を変更します。進行中の戦闘や過去の記録の表示にも反映され、旧名でも指定できます。

    rename Berit Berrit
    rename npc:Alder Elder
    """
    return ChangeName(old, new)


@command("remove", "gm")
def remove(call: Call, name: Named) -> Request:
    """Take something out of the world, unless it is in use. Its history stays.

    使われていないデータを削除します。過去の記録はそのまま残ります。

    remove Alder
    """
    return Remove(name)
