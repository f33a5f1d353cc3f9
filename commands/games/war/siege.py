"""Outpost battles and fort battles."""

from collections.abc import Iterable
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import Unfinished, argument, command, option
from commands.declaring.completers import draft_at, legal_or, names_of, one_of
from commands.games.war.parameters import Battle, Fighter, ForFighter, Hits, Simple, Targets
from ledger.engine.request import Request
from ledger.games.war import concessions, conquest, forts, outposts
from ledger.games.war.muster import Muster
from ledger.games.war.sheets import Territory as TerritoryRecord


def _outposts(cursor: Unfinished) -> Iterable[str]:
    territory = draft_at(cursor).search(TerritoryRecord, cursor.earlier.get("territory", ""))
    return territory.outposts if territory else ()


Territory = Annotated[str, argument("TERRITORY", "A territory.", "領土。", names_of("territory"))]
Outpost = Annotated[str, argument("OUTPOST", "One of its outposts.", "その領土の前哨基地。", _outposts)]


@command("siege outpost", "player")
def outpost(
    call: Call,
    territory: Territory,
    outpost: Outpost,
    attacker: Annotated[
        str, option("--attacker PC", "The attacking captain.", "攻撃側の部隊長。", "player", names_of("pc"))
    ],
    defender: Annotated[
        str | None, option("--defender PC", "The defending captain.", "防衛側の部隊長。", "gm", names_of("pc"))
    ] = None,
    captain: Annotated[
        str | None,
        option(
            "--captain NPC",
            "An NPC captain, for a solo battle.",
            "ソロのとき、防衛側の部隊長にするNPC。",
            "player",
            names_of("npc"),
        ),
    ] = None,
) -> Request:
    """Open an outpost battle (前哨戦).

    前哨戦を開始します。

    siege outpost Greymoor Beacon --attacker Asta --defender Berit
    """
    return outposts.AttackOutpost(territory, outpost, attacker, defender, captain)


@command("siege muster", "player")
def muster(
    call: Call,
    side: Annotated[
        str,
        argument("attack|defence", "Which side.", "攻撃側は attack、防衛側は defence。", one_of("attack defence")),
    ],
    knight: Annotated[
        list[str] | None,
        option("--knight PC", "A machine knight to bring.", "連れて行く機械騎士。", "player", legal_or(names_of("pc"))),
    ] = None,
    battle: Battle = None,
) -> Request:
    """Raise one side's unit. Its dice are the D10 for troops, then one for each NPC drawn.

    攻撃側か防衛側の部隊を編成します。ダイスは兵員数の1D10、部隊編成ダイスの順です。

    siege muster attack
    """
    return Muster(side, knight or [], battle=battle)


@command("siege bout", "player")
def bout(
    call: Call,
    attack: Annotated[
        str | None,
        option(
            "--attack NPC", "Who goes in for the attack.", "攻撃側が配備するNPC。", "player", legal_or(names_of("npc"))
        ),
    ] = None,
    defence: Annotated[
        str | None,
        option(
            "--defence NPC",
            "Who goes in for the defence.",
            "防衛側が配備するNPC。",
            "player",
            legal_or(names_of("npc")),
        ),
    ] = None,
    for_: Annotated[
        str | None,
        option(
            "--for attack|defence",
            "Roll only this side's die, and wait for the other.",
            "その側のダイスだけを振り、相手を待ちます。",
            "player",
            one_of("attack defence"),
        ),
    ] = None,
    battle: Battle = None,
) -> Request:
    """Fight one bout: 1D100 for the attack, then 1D100 for the defence.

    戦闘ダイスを1回振ります。攻撃側、防衛側の順に1D100です。

    siege bout --dice 64,31
    siege bout --for defence --dice 31
    """
    return outposts.Bout(attack, defence, for_, battle=battle)


@command("siege sortie", "player")
def sortie(call: Call, battle: Battle = None) -> Request:
    """Out of troops, the captain fights on, at +25.

    兵員が尽きた側の部隊長が出動します（出目に+25）。

    siege sortie
    """
    return outposts.Sortie(battle=battle)


@command("siege retreat", "player")
def retreat(call: Call, battle: Battle = None) -> Request:
    """Out of troops, the side retreats and loses.

    兵員が尽きた側が撤退し、敗北します。

    siege retreat
    """
    return outposts.Retreat(battle=battle)


@command("siege auto", "player")
def auto(call: Call, battle: Battle = None) -> Request:
    """Play an outpost battle out, from wherever it stands.

    前哨戦の残りを最後まで自動で処理します。

    siege auto
    """
    return outposts.PlayOutpost(battle=battle)


@command("siege fort", "player")
def fort(
    call: Call,
    territory: Annotated[str, argument("TERRITORY", "A territory.", "領土。", legal_or(names_of("territory")))],
    attacker: Annotated[
        list[str],
        option(
            "--attacker SIDE",
            "A PC, or several as A,C.",
            "攻撃側のPC。複数ならカンマでつなげます。",
            "player",
            names_of("pc"),
        ),
    ],
) -> Request:
    """Open a fort battle (会戦), and start the wait for a defender.

    会戦を開始し、防衛側の募集を始めます。

    siege fort Larkfield --attacker Asta
    """
    return forts.AttackFort(territory, attacker)


@command("siege defend", "player")
def defend(
    call: Call,
    defenders: Annotated[
        list[str],
        argument(
            "SIDE", "A PC, or several as A,C.", "防衛側のPC。複数ならカンマでつなげます。", legal_or(names_of("pc"))
        ),
    ],
    hits: Hits = None,
    simple: Simple = False,
    apart: Annotated[
        bool,
        option(
            "--apart",
            "Roll nothing: each rolls their own, with `siege order`.",
            "ダイスを振らず、各自が siege order で振るのを待ちます。",
            "player",
        ),
    ] = False,
    battle: Battle = None,
) -> Request:
    """Answer a fort battle. A side of several rolls 1D100 each for its order, the attackers first.

    会戦の防衛側に入ります。複数人で戦う側は、1D100で攻撃順を決めます（攻撃側が先に振ります）。

    siege defend Berit
    siege defend Berit,Falk --apart
    """
    return forts.Defend(defenders, hits, simple, apart, battle=battle)


@command("siege order", "player")
def order(call: Call, for_: ForFighter = None, battle: Battle = None) -> Request:
    """Roll the 1D100s for the order that a fort battle still waits for.

    会戦で、まだ振られていない攻撃順の1D100を振ります。

    siege order --for Asta
    """
    return forts.RollOrder(for_, battle=battle)


@command("siege claim", "player")
def claim(call: Call, battle: Battle = None) -> Request:
    """Win a fort by default, once no defender has come for 3 days (a capital: 5).

    3日間（王都・帝都は5日間）防衛側が現れなかった会戦を、不戦勝にします。

    siege claim
    """
    return forts.Claim(battle=battle)


@command("siege attack", "player")
def attack(call: Call, who: Fighter, targets: Targets = None, battle: Battle = None) -> Request:
    """Roll the attack die in a fort battle.

    会戦で攻撃ダイスを振ります。

    siege attack Asta --dice 77
    """
    return forts.FortAttack(who, targets or [], battle=battle)


@command("siege declare", "player")
def declare(call: Call, who: Fighter, battle: Battle = None) -> Request:
    """Declare an assault (強襲) or a last stand (死守): +25 from now on, and the risk of being lost.

    強襲または死守を宣言します。以降の出目に+25、敗北するとロスト判定です。

    siege declare Berit
    """
    return forts.Declare(who, battle=battle)


@command("siege reinforce", "player")
def reinforce(
    call: Call,
    who: Annotated[
        str,
        argument(
            "PC",
            "The reinforcer. If unaffiliated, give the reason in --note.",
            "援軍のPC。無所属なら --note に理由を書きます。",
            legal_or(names_of("pc")),
        ),
    ],
    carry_on: Annotated[
        bool,
        option(
            "--continue",
            "Continue the beaten PC's declaration, for +30.",
            "直前のPCの宣言を続行します（+30）。",
            "player",
        ),
    ] = False,
    declare: Annotated[
        bool, option("--declare", "Declare afresh, for +25.", "新たに宣言します（+25）。", "player")
    ] = False,
    battle: Battle = None,
) -> Request:
    """Send a reinforcement (援軍) for the beaten side.

    敗北した側に援軍を送ります。

    siege reinforce Falk --continue
    """
    return forts.Reinforce(who, carry_on, declare, battle=battle)


@command("siege close", "gm")
def close(call: Call, battle: Battle = None) -> Request:
    """No reinforcement is coming, so the battle takes effect.

    援軍なしで会戦を終了し、領土やロスト判定を確定します。

    siege close
    """
    return forts.CloseFort(battle=battle)


@command("siege concede", "player")
def concede(
    call: Call,
    who: Annotated[
        str,
        argument(
            "PC",
            "A PC, or a whole side: attack or defence.",
            "PC。攻撃側全員なら attack、防衛側全員なら defence。",
            legal_or(names_of("pc")),
        ),
    ],
    battle: Battle = None,
) -> Request:
    """Give up, with all the effects of being beaten.

    降参します。敗北と同じ扱いになります。

    siege concede defence --note "no post for a month"
    """
    return concessions.ConcedeSiege(who, battle=battle)


@command("siege cancel", "gm")
def cancel(call: Call, battle: Battle = None) -> Request:
    """Close a siege with no result and no effects.

    攻城戦を結果なしで中止します。

    siege cancel --battle b2
    """
    return concessions.CancelSiege(battle=battle)


@command("siege rename", "gm")
def rename(
    call: Call,
    territory: Territory,
    old: Outpost,
    new: Annotated[str, argument("NAME", "Its new name.", "新しい名前。", None)],
) -> Request:
    """Rename an outpost, as its territory's lord may.

    領主の権限で前哨基地を改名します。

    siege rename Larkfield Weir Astaford
    """
    return conquest.Rename(territory, old, new)
