"""The adventure's fights."""

from typing import Annotated

from commands.declare import Declared, Member, argument, command, option
from commands.desk import Desk
from ledger.engine.request import Request
from ledger.games.adventure import actions
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.meeting import Hunt, StartEncounter

Rank = Annotated[int | None, option("--rank N", "The enemies' rank, in place of a roll.", "ランクを指定します。")]
Species = Annotated[
    list[str] | None,
    option(
        "--species SPECIES", "Their species; several are dealt in turn.", "種類を指定します。複数なら順に割り当てます。"
    ),
]
Enemies = Annotated[
    list[str] | None,
    option("--enemy SPECIES", "One enemy, as SPECIES:LEVEL.", "エネミーを一体ずつ 種類:レベル で指定します。"),
]
Target = Annotated[
    str | None,
    argument("TARGET", "By default the first enemy standing, or oneself.", "対象。省くと先頭のエネミーか自分。"),
]
Strong = Annotated[bool, option("--strong", "A strong attack, for triple damage.", "強攻撃にします。")]


@command("encounter start")
def start(desk: Desk, rank: Rank = None, species: Species = None, enemy: Enemies = None) -> Request:
    """Begin a fight. Its dice are rank, species, count, levels and initiative, less what you name.

    戦闘を開始します。ダイスは、指定しなかったランク、種類、数、レベルと、先制の順です。

    encounter start
    encounter start --enemy Jackal:4 --enemy Jackal:6 --dice 5,2
    """
    return StartEncounter(rank, species or [], enemy or [])


@command("encounter attack")
def attack(desk: Desk, who: Member, target: Target = None, strong: Strong = False, result: Declared = None) -> Request:
    """Make a physical attack.

    物理攻撃をします。

    encounter attack Hana e2 --strong
    """
    return actions.Attack(who, target, strong, result=result)


@command("encounter cast")
def cast(
    desk: Desk,
    who: Member,
    spell: Annotated[str, argument("SPELL", "A spell that they know.", "覚えている魔法。")],
    target: Target = None,
    strong: Strong = False,
    result: Declared = None,
) -> Request:
    """Cast a spell. A healing spell on one who is down tries to revive them.

    魔法をつかいます。戦闘不能の相手への回復魔法は、復帰の試みになります。

    encounter cast Isen Ember e1
    """
    return actions.Cast(who, spell, target, strong, result=result)


@command("encounter item")
def item(
    desk: Desk,
    who: Member,
    item: Annotated[str, argument("ITEM", "An item that they carry.", "持っているアイテム。")],
    target: Target = None,
) -> Request:
    """Use an item. A reviving medicine goes to the one who is down, unless you name another.

    アイテムをつかいます。特効薬は、対象を省くと戦闘不能のメンバーにつかいます。

    encounter item Hana Salve Kuro
    """
    return actions.UseItem(who, item, target)


@command("encounter wait")
def wait(desk: Desk, who: Member, result: Declared = None) -> Request:
    """Do nothing, for 2 HP and 2 MP on a luck check. One who has fled rests for a cycle instead.

    なにもしません。運判定に成功するとHP・MPが2回復します。逃走中なら1サイクル休息します。

    encounter wait Kuro
    """
    return actions.DoNothing(who, result=result)


@command("encounter flee")
def flee(desk: Desk, who: Member, result: Declared = None) -> Request:
    """Try to flee.

    逃走を試みます。

    encounter flee Isen
    """
    return actions.Flee(who, result=result)


@command("encounter return")
def come_back(
    desk: Desk,
    who: Member,
    others: Annotated[list[str] | None, option("--with WHO", "One who comes along.", "つれてくる援軍。")] = None,
) -> Request:
    """Come back after fleeing, from the fight's next cycle on.

    逃走したキャラクターが、戦闘の次のサイクル以降に戻ります。

    encounter return Isen --with Teo
    """
    return actions.Return(who, others or [])


@command("encounter enemies")
def enemies(desk: Desk, result: Declared = None) -> Request:
    """Play the enemies' whole phase. Its cards are one for each enemy, then one for each member standing.

    エネミーの手番をまとめて処理します。カードはエネミー、戦闘中のメンバーの順に一枚ずつです。

    encounter enemies
    encounter enemies --cards H,S,H,D,C --dice 3,4,6,1
    """
    return EnemyPhase(result=result)


@command("encounter auto")
def auto(desk: Desk) -> Request:
    """Play the fight out as a careful party would.

    戦闘を最後まで自動で進めます。

    encounter auto
    """
    return PlayOut()


@command("encounter hunt")
def hunt(desk: Desk, rank: Rank = None, species: Species = None, enemy: Enemies = None) -> Request:
    """Begin a hunt, in the four cycles after a raid's third fight.

    討伐に参加します。襲撃で三連戦したあとの4サイクルの間だけ可能です。

    encounter hunt
    """
    return Hunt(rank, species or [], enemy or [])


@command("encounter end")
def end(desk: Desk, result: Declared = None) -> Request:
    """Call the fight off, or waive an encounter that is due.

    戦闘を打ち切るか、発生中のエンカウントをなしにします。

    encounter end
    """
    return actions.EndEncounter(result=result)


@command("magic")
def magic(
    desk: Desk,
    who: Member,
    what: Annotated[list[str], argument("TEXT", "What the magic is to do.", "魔法でしたいこと。")],
    cost: Annotated[
        int, option("--cost N", "The MP agreed, paid only on success.", "相談して決めた消費MP。成功時のみ消費します。")
    ] = 0,
    result: Declared = None,
) -> Request:
    """Try magic that neither attacks nor heals. In a fight it takes an action.

    攻撃でも支援でもない魔法を試みます。戦闘中は一回の行動になります。

    magic Isen "light the way" --cost 2
    """
    return actions.OtherMagic(who, " ".join(what), cost, result=result)
