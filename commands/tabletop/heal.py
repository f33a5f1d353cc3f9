"""The one command that both games answer to. The patient's sheets and the options say which is meant."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import characters, legal_or, names_of
from commands.games.adventure.parameters import Declared, Modifier
from ledger.engine.request import Request
from ledger.games.adventure.healing import Heal
from ledger.games.adventure.sheets import Hero
from ledger.games.war.sheets import Pc
from ledger.games.war.treatment import Treat
from ledger.refusal import Refusal


@command("heal", "player")
def heal(
    call: Call,
    patient: Annotated[str, argument("PATIENT", "Who is healed.", "治療・回復を受けるキャラクター。", characters)],
    healer: Annotated[
        list[str] | None,
        option(
            "--healer HEALER",
            "Who heals. An outsider's reason is the --note.",
            "治療する人。他陣営なら --note に理由を書きます。",
            "player",
            legal_or(characters),
        ),
    ] = None,
    bonus: Annotated[
        bool | None,
        option("--bonus/--no-bonus", "War: add the +25, or not.", "戦争：+25を使う／使わない。", "player"),
    ] = None,
    for_: Annotated[
        list[str] | None,
        option(
            "--for HEALER",
            "War: --no-bonus is this healer's alone. The last to decline settles it.",
            "戦争：この治療者の分だけ --no-bonus にします。全員が使わないと決めると確定します。",
            "player",
            legal_or(characters),
        ),
    ] = None,
    lost: Annotated[
        bool, option("--lost", "War: nobody will treat them.", "戦争：誰も治療せず、ロストを確定します。", "gm")
    ] = False,
    spell: Annotated[
        str | None,
        option(
            "--spell SPELL", "Adventure: with this spell.", "冒険：つかう魔法。", "player", legal_or(names_of("spell"))
        ),
    ] = None,
    item: Annotated[
        str | None,
        option(
            "--item ITEM", "Adventure: with this item.", "冒険：つかうアイテム。", "player", legal_or(names_of("item"))
        ),
    ] = None,
    time: Annotated[
        bool, option("--time", "Adventure: revive by the passing of time.", "冒険：時間経過で復帰します。", "gm")
    ] = False,
    result: Declared = None,
    modifier: Modifier = None,
) -> Request:
    """Heal an adventurer outside a fight, or treat a PC judged lost in the war. A treatment's dice are 1D100, then
    1D10 for each further healer.

    冒険の戦闘外で回復・復帰するか、戦争でロスト判定を受けたPCを治療します。
    治療ダイスは1D100と、二人目からの治療者につき1D10です。

    heal Berit --healer Falk --healer Sayo --dice 42,7
    heal Berit --bonus
    heal Berit --no-bonus --for Sayo
    heal Hana --healer Isen --spell Mend
    """
    healers, draft = healer or [], call.draft()
    if not (spell or item or time or (draft.search(Hero, patient) and not draft.search(Pc, patient))):
        if result:
            raise Refusal("nothing_to_declare")
        if modifier:
            raise Refusal("nothing_to_modify")
        return Treat(patient, healers, bonus, lost, for_ or [])
    if len(healers) > 1 or bonus is not None or lost or for_:
        raise Refusal("heal_how", who=patient)
    return Heal(patient, healers[0] if healers else None, spell, item, time, result=result, modifier=modifier)
