"""All that this package can store."""

from ledger.engine.classes import Classes
from ledger.games.war import (
    battles,
    combat,
    concessions,
    conquest,
    duels,
    eligibility,
    forts,
    muster,
    naming,
    outposts,
    rulings,
    sheets,
    treatment,
    turn_order,
)

CLASSES = Classes(
    requests=(
        concessions.ConcedeSiege, concessions.CancelSiege,
        conquest.Rename,
        duels.StartDuel, duels.DuelAttack, duels.SettleDuel, duels.ConcedeDuel, duels.CancelDuel,
        forts.AttackFort, forts.Defend, forts.RollOrder, forts.Claim, forts.FortAttack, forts.Declare,
        forts.Reinforce, forts.CloseFort,
        muster.Muster,
        outposts.AttackOutpost, outposts.Bout, outposts.Sortie, outposts.Retreat, outposts.PlayOutpost,
        treatment.Treat,
    ),
    events=(
        battles.BattleClosed,
        combat.OrderRolled, combat.OrderSet, combat.Struck, combat.KnockedOut, combat.SimpleDieRolled, combat.Conceded,
        conquest.TerritoryTaken, conquest.TerritoryHeld, conquest.Crowned, conquest.JudgedLost,
        conquest.JudgementLifted, conquest.CarriedHome, conquest.OutpostRenamed,
        duels.DuelOpened,
        eligibility.Banned, eligibility.BansLifted,
        forts.FortAttacked, forts.FortDefended, forts.Declared, forts.SideBeaten, forts.Reinforced,
        muster.TroopsRolled, muster.UnitDrawn,
        outposts.OutpostAttacked, outposts.BoutFought, outposts.OutOfTroops, outposts.Sortied, outposts.Retreated,
        outposts.BoutDieRolled, outposts.OutpostFell, outposts.NpcDefeated,
        treatment.TreatmentRolled, treatment.BonusPending, treatment.BonusDeclined, treatment.Treated,
        treatment.DeclaredLost, turn_order.OpeningDieRolled,
    ),
    records=(
        battles.Duel, battles.Fort, battles.Outpost,
        rulings.WarRulings,
        sheets.Faction, sheets.Realm, sheets.Territory, sheets.Pc, sheets.Npc,
    ),
    mentions=naming.MENTIONS,
)  # fmt: skip
