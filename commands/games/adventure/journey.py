"""The adventure between fights."""

from typing import Annotated

from commands.declaring.call import Call, Write
from commands.declaring.command import argument, command, option
from commands.declaring.common import Secret
from commands.declaring.completers import legal_or, names_of, one_of
from commands.games.adventure.parameters import Declared, Member, Modifier
from ledger.engine.request import Request
from ledger.games.adventure.clock import Gather, Rest, Wait
from ledger.games.adventure.journeys import Go, Travel
from ledger.games.adventure.party import Check, FormParty, Tame
from ledger.games.adventure.scene import Scene
from ledger.names import sound
from ledger.refusal import Refusal
lazy from ledger.games.adventure.gm import Join

Cycles = Annotated[int, option("--cycles N", "How many cycles (1).", "サイクル数（既定は1）。", "gm")]
Resting = Annotated[
    list[str] | None,
    option("--rest WHO", "One who rests meanwhile.", "その間に休息するメンバー。", "gm", names_of("hero")),
]


@command("party", "gm")
def party(
    call: Call,
    names: Annotated[
        list[str] | None, argument("WHO", "The members, in order.", "メンバー（並び順）。", names_of("hero"))
    ] = None,
    add: Annotated[
        list[str] | None, option("--add WHO", "One who joins.", "加わるメンバー。", "gm", names_of("hero"))
    ] = None,
    drop: Annotated[
        list[str] | None, option("--drop WHO", "One who leaves.", "抜けるメンバー。", "gm", names_of("hero"))
    ] = None,
) -> Request:
    """Say who is in the party, or add or drop some. At first it is everyone with an adventure sheet.

    パーティのメンバーを決めるか、追加・除外します。最初は冒険用のシートを持つ全員です。

    party Hana Isen Kuro
    party --add Teo
    """
    if bool(names) + bool(add) + bool(drop) != 1:
        raise Refusal("party_how")
    return Join(add) if add else FormParty(names or [], drop or [])


@command("go", "gm")
def go(
    call: Call, place: Annotated[list[str], argument("PLACE", "Where.", "場所。", legal_or(names_of("place")))]
) -> Request:
    """Put the party at a place. No time passes.

    パーティの居場所を変えます。時間は経過しません。

    go Fernhollow
    """
    return Go(" ".join(place))


@command("travel", "gm")
def travel(
    call: Call,
    days: Annotated[
        int | None,
        option(
            "--days N",
            "How many days (1, or the rest of the journey).",
            "日数（既定は1、旅の途中なら残りの日数）。",
            "gm",
        ),
    ] = None,
    to: Annotated[
        str | None, option("--to PLACE", "Where the journey ends.", "目的地。", "gm", names_of("place"))
    ] = None,
    via: Annotated[
        str | None,
        option(
            "--via PLACE", "The ground crossed, if not a road.", "通る場所（街道でないとき）。", "gm", names_of("place")
        ),
    ] = None,
) -> Request:
    """Travel, with a die for each day, until an encounter falls due. A bare `travel` then takes the journey up again.

    一日ごとに1D6を振って移動します。エンカウントで止まったあとは、「移動」だけで旅を再開します。

    travel --days 2 --to Millbrook --dice 1,3
    travel --days 4 --to Crag --via Saltflats
    """
    return Travel(days, to, via)


@command("rest", "gm")
def rest(
    call: Call,
    who: Annotated[
        list[str] | None,
        argument("WHO", "Who rests, if not everyone.", "休息するメンバー（省くと全員）。", names_of("hero")),
    ] = None,
    cycles: Cycles = 1,
    result: Declared = None,
) -> Request:
    """Rest, for 10 HP and 10 MP a cycle.

    行動をパスして休息します。1サイクルにつきHP・MPが10回復します。

    rest --cycles 2
    """
    return Rest(who or [], cycles, result=result)


@command("gather", "gm")
def gather(
    call: Call,
    cycles: Cycles = 1,
    rest: Resting = None,
    table: Annotated[
        str | None,
        option(
            "--table TABLE",
            "The table for the yield, if not the place's own; or none.",
            "収穫を決めるランダム表（省くとその場所の表。振らないときは「なし」）。",
            "gm",
            names_of("table"),
        ),
    ] = None,
    for_: Annotated[
        list[str] | None,
        option(
            "--for WHO",
            "One who rolls on it, if not all who are working.",
            "表を振るメンバー（省くと、休息していない全員）。",
            "gm",
            names_of("hero"),
        ),
    ] = None,
    result: Declared = None,
) -> Request:
    """Spend cycles at a gathering site, until enemies come. With a table, each gatherer rolls on it every cycle.
    Without one, record what is found with `loot`.

    採取地で採取します。エネミーが出るとそこで止まります。ランダム表があれば、サイクルごとに各自が振って収穫を得ます。
    表がなければ、見つけた物は 「入手」で記録します。

    gather --cycles 2 --rest Isen
    gather --table Forage --for Hana
    """
    if call.seat.interface == "prompt" and table is None and not Scene(call.draft()).place.table:
        call.warn("gathering_without_table")
    return Gather(cycles, rest or [], table, for_ or [], result=result)


@command("wait", "gm")
def wait(call: Call, cycles: Cycles = 1, rest: Resting = None, result: Declared = None) -> Request:
    """Let cycles pass, until an encounter or a raid falls due.

    時間を進めます。エンカウントや襲撃が起きるとそこで止まります。

    wait --cycles 8
    """
    return Wait(cycles, rest or [], result=result)


_READINGS = {"たいりょく": "body", "まりょく": "magic", "うん": "luck"}


@command("check", "player")
def check(
    call: Call,
    who: Member,
    ability: Annotated[
        str,
        argument(
            "ABILITY",
            "body, magic, luck, or the world's own.",
            "体力、魔力、運、または独自の能力値。",
            one_of("body magic luck"),
        ),
    ],
    target: Annotated[
        int | None, option("--target N", "Another target, for this check.", "この判定だけの目標値。", "gm")
    ] = None,
    modifier: Modifier = None,
    secret: Secret = False,
    result: Declared = None,
) -> Write:
    """Make a check: 2D6 and an ability against the target.

    2D6＋能力値で判定します。

    check Hana body --target 11
    check Hana luck --modifier -2 --secret
    """
    ability = _READINGS.get(sound(ability), ability)
    return Write(Check(who, ability, target, result=result, modifier=modifier), call.options | {"secret": secret})


@command("tame", "gm")
def tame(
    call: Call,
    species: Annotated[str, argument("SPECIES", "A tameable species.", "駆使できるエネミー。", names_of("species"))],
    name: Annotated[str, argument("NAME", "What it is called.", "つける名前。", None)],
    level: Annotated[int, option("--level N", "Its level (1).", "レベル（既定は1）。", "gm")] = 1,
) -> Request:
    """Add a tamed monster to the party.

    駆使する魔物をパーティに加えます。

    tame Jackal Biscuit --level 4
    """
    return Tame(species, name, level)
