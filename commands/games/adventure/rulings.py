"""What the GM may decide in the middle of a fight."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.completers import names_of
from commands.games.adventure.parameters import Enemies, Member, PlayersDice
from ledger.engine.request import Request
from ledger.games.adventure.gm import AddEnemies, Aim, Join, NameEnemy, RunAway

Foe = Annotated[str, argument("ENEMY", "An enemy that is standing.", "残っているエネミー。", names_of("enemy"))]


@command("encounter join", "gm")
def join(
    call: Call, names: Annotated[list[str], argument("WHO", "Who joins.", "加わるキャラクター。", names_of("hero"))]
) -> Request:
    """Bring a latecomer into the party. In a fight they act in the party's current or next phase.

    遅れて来たキャラクターをパーティに加えます。戦闘中なら、現在または次の味方の手番から行動できます。

    encounter join Teo
    """
    return Join(names)


@command("encounter add", "gm")
def add(
    call: Call,
    group: Annotated[
        list[str] | None,
        argument("SPECIES", "Each as --enemy takes it.", "--enemy と同じ書き方のエネミー。", names_of("species")),
    ] = None,
    enemy: Enemies = None,
    players_dice: PlayersDice = False,
) -> Request:
    """More enemies arrive, and act in the enemies' current or next phase. A level that is left out is rolled.

    エネミーの増援を出します。現在または次のエネミーの手番から行動します。レベルを省くとダイスで決めます。

    encounter add Jackal:4x2
    encounter add --enemy Wisp
    """
    return AddEnemies([*(group or []), *(enemy or [])], players_dice=players_dice)


@command("encounter run", "gm")
def run(
    call: Call,
    enemies: Annotated[list[str], argument("ENEMY", "Those that run.", "逃げるエネミー。", names_of("enemy"))],
) -> Request:
    """Enemies run away, and give no XP. If none is left standing, the fight ends.

    エネミーを逃走させます。逃げたエネミーは経験値になりません。残りがいなくなれば戦闘は終わります。

    encounter run e2 e3
    """
    return RunAway(enemies)


@command("encounter name", "gm")
def name(
    call: Call,
    enemy: Foe,
    called: Annotated[str, argument("NAME", "What it is called.", "つける名前。", None, rest="text")],
) -> Request:
    """Give an enemy a name, which finds it as its number does.

    エネミーに名前をつけます。番号と同じように、その名前で指定できます。

    encounter name e1 "Old Fang"
    """
    return NameEnemy(enemy, called)


@command("encounter target", "gm")
def target(call: Call, enemy: Foe, who: Member) -> Request:
    """Choose whom an enemy goes for in its next attack, whatever the cards say.

    エネミーが次の攻撃で狙う相手を、カードによらず決めます。

    encounter target e1 Hana
    """
    return Aim(enemy, who)
