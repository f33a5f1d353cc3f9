"""The adventure's fights."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import Unfinished, argument, command, option
from commands.declaring.completers import draft_at, legal_or, names_of
from commands.games.adventure.parameters import Actor, Declared, Enemies, Member, Modifier, PlayersDice
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.games.adventure import actions
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.healing import Heal
from ledger.games.adventure.meeting import Hunt, StartEncounter
from ledger.games.adventure.sheets import Fight, Hero, Item, Spell
lazy from ledger.games.adventure.views.odds import strong_attack
lazy from ledger.views.odds import GambleOdds

Rank = Annotated[int | None, option("--rank N", "The enemies' rank, in place of a roll.", "ランクを指定します。", "gm")]
Species = Annotated[
    list[str] | None,
    option(
        "--species SPECIES",
        "Their species; several are dealt in turn.",
        "種類を指定します。複数なら順に割り当てます。",
        "gm",
        names_of("species"),
    ),
]
Choice = Annotated[
    str | None,
    option(
        "--choice SPECIES",
        "Their species, chosen once the rank has been rolled.",
        "ランクを振ったあとで選んだ種類。",
        "gm",
        names_of("species"),
    ),
]
Foe = Annotated[
    str | None,
    argument(
        "TARGET",
        "An enemy; by default the first one standing.",
        "対象のエネミー。省くと先頭のエネミー。",
        legal_or(names_of("enemy", "hero")),
    ),
]
Target = Annotated[
    str | None,
    argument(
        "TARGET",
        "By default the first enemy standing for what harms, and oneself for what helps.",
        "対象。省くと、攻撃なら先頭のエネミー、回復や支援なら自分。",
        legal_or(names_of("enemy", "hero")),
    ),
]
Strong = Annotated[bool, option("--strong", "A strong attack, for triple damage.", "強攻撃にします。", "player")]


def _known_spells(cursor: Unfinished) -> list[str]:
    hero = draft_at(cursor).search(Hero, cursor.earlier.get("who", ""))
    return hero.spells if hero else []


def _is_at_peace(call: Call) -> bool:
    """A tap or a bot's line that comes just after the fight must be refused, not taken for healing."""
    before = call.amended - 1 if call.amended and 1 < call.amended <= call.campaign.state().entry else None
    return call.seat.after is None and not call.draft(before).stored(Fight)


@command("encounter start", "gm")
def start(
    call: Call,
    rank: Rank = None,
    species: Species = None,
    enemy: Enemies = None,
    choice: Choice = None,
    players_dice: PlayersDice = False,
) -> Request:
    """Begin a fight. Its dice are rank, species, count, levels and initiative, less what you name.

    戦闘を開始します。ダイスは、指定しなかったランク、種類、数、レベルと、先制の順です。

    encounter start
    encounter start --enemy Jackal:4 --enemy Jackal:6 --dice 5,2
    encounter start --enemy Jackal:4x3
    """
    return StartEncounter(rank, species or [], enemy or [], choice, players_dice=players_dice)


@command("encounter attack", "player")
def attack(
    call: Call,
    who: Actor,
    target: Foe = None,
    strong: Strong = False,
    result: Declared = None,
    modifier: Modifier = None,
) -> Request:
    """Make a physical attack.

    物理攻撃をします。

    encounter attack Hana e2 --strong
    """
    return actions.Attack(who, target, strong, result=result, modifier=modifier)


@command("encounter cast", "player")
def cast(
    call: Call,
    who: Actor,
    spell: Annotated[str, argument("SPELL", "A spell that they know.", "覚えている魔法。", legal_or(_known_spells))],
    target: Target = None,
    strong: Strong = False,
    result: Declared = None,
    modifier: Modifier = None,
) -> Request:
    """Cast a spell. A healing spell on one who is down tries to revive them. Outside a fight it is `heal`.

    魔法をつかいます。戦闘不能の相手への回復魔法は、復帰の試みになります。戦闘外では heal と同じです。

    encounter cast Isen Ember e1
    """
    if _is_at_peace(call) and not strong and not call.draft().find(Spell, spell).is_hostile:
        return Heal(target or who, who, spell=spell, result=result, modifier=modifier)
    return actions.Cast(who, spell, target, strong, result=result, modifier=modifier)


@command("encounter item", "player")
def item(
    call: Call,
    who: Actor,
    item: Annotated[
        str, argument("ITEM", "An item that they carry.", "持っているアイテム。", legal_or(names_of("item")))
    ],
    target: Target = None,
) -> Request:
    """Use an item. A reviving medicine goes to the one who is down, unless you name another. Outside a fight it is
    `heal`.

    アイテムをつかいます。特効薬は、対象を省くと戦闘不能のメンバーにつかいます。戦闘外では heal と同じです。

    encounter item Hana Salve Kuro
    """
    if _is_at_peace(call) and call.draft().find(Item, item).is_remedy:
        return Heal(target or who, who, item=item)
    return actions.UseItem(who, item, target)


@command("encounter wait", "player")
def wait(call: Call, who: Actor, result: Declared = None, modifier: Modifier = None) -> Request:
    """Do nothing, for 2 HP and 2 MP on a luck check. One who has fled rests for a cycle instead.

    なにもしません。運判定に成功するとHP・MPが2回復します。逃走中なら1サイクル休息します。

    encounter wait Kuro
    """
    return actions.DoNothing(who, result=result, modifier=modifier)


@command("encounter flee", "player")
def flee(call: Call, who: Actor, result: Declared = None, modifier: Modifier = None) -> Request:
    """Try to flee.

    逃走を試みます。

    encounter flee Isen
    """
    return actions.Flee(who, result=result, modifier=modifier)


@command("encounter return", "player")
def come_back(
    call: Call,
    who: Actor,
    others: Annotated[
        list[str] | None, option("--with WHO", "One who comes along.", "つれてくる援軍。", "gm", names_of("hero"))
    ] = None,
) -> Request:
    """Come back after fleeing, from the fight's next cycle on.

    逃走したキャラクターが、戦闘の次のサイクル以降に戻ります。

    encounter return Isen --with Teo
    """
    return actions.Return(who, others or [])


@command("encounter enemies", "gm")
def enemies(
    call: Call, result: Declared = None, modifier: Modifier = None, players_dice: PlayersDice = False
) -> Request:
    """Play the enemies' whole phase. Its cards are one for each enemy, then one for each member standing.

    エネミーの手番をまとめて処理します。カードはエネミー、戦闘中のメンバーの順に一枚ずつです。

    encounter enemies
    encounter enemies --cards H,S,H,D,C --dice 3,4,6,1
    """
    return EnemyPhase(result=result, modifier=modifier, players_dice=players_dice)


@command("encounter auto", "gm")
def auto(call: Call) -> Request:
    """Play the fight out as a careful party would.

    戦闘を最後まで自動で進めます。

    encounter auto
    """
    return PlayOut()


@command("encounter hunt", "gm")
def hunt(
    call: Call,
    rank: Rank = None,
    species: Species = None,
    enemy: Enemies = None,
    choice: Choice = None,
    players_dice: PlayersDice = False,
) -> Request:
    """Begin a hunt, in the four cycles after a raid's third fight.

    討伐に参加します。襲撃で三連戦したあとの4サイクルの間だけ可能です。

    encounter hunt
    """
    return Hunt(rank, species or [], enemy or [], choice, players_dice=players_dice)


@command("encounter end", "gm")
def end(call: Call, result: Declared = None) -> Request:
    """Call the fight off, or waive an encounter that is due.

    戦闘を打ち切るか、発生中のエンカウントをなしにします。

    encounter end
    """
    return actions.EndEncounter(result=result)


@command("magic", "gm")
def magic(
    call: Call,
    who: Actor,
    what: Annotated[str, argument("TEXT", "What the magic is to do.", "魔法でしたいこと。", None, rest="text")],
    cost: Annotated[
        int,
        option(
            "--cost N", "The MP agreed, paid only on success.", "相談して決めた消費MP。成功時のみ消費します。", "gm"
        ),
    ] = 0,
    result: Declared = None,
    modifier: Modifier = None,
) -> Request:
    """Try magic that neither attacks nor heals. In a fight it takes an action.

    攻撃でも支援でもない魔法を試みます。戦闘中は一回の行動になります。

    magic Isen "light the way" --cost 2
    """
    return actions.OtherMagic(who, what, cost, result=result, modifier=modifier)


@command("odds strong", "watcher", writes=False)
def strong(call: Call, who: Member) -> View:
    """The odds of this character's next strong attack.

    そのキャラクターの次の強攻撃の確率を表示します。

    odds strong Hana
    """
    return GambleOdds(strong_attack(call.draft(), who))
