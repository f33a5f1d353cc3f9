"""The war's events."""

from ledger.language import Catalogue, Style

_DIE = (
    "{who} attacks {target}: 1D100[{face}]« + {bonus} declared = {total}»",
    "{who}が{target}を攻撃：1D100[{face}]« + 宣言の補正{bonus} = {total}»",
)
_HITS = (" Hits on {target}: {hits} of {hits_to_fall}.", "{target}の被弾 {hits}／{hits_to_fall}。")
_BOUT = (
    "{attacker:troop} {attack_face}« + {attack_bonus}» v {defender:troop} {defence_face}« + {defence_bonus}»: ",
    "{attacker:troop} {attack_face}« + {attack_bonus}» 対 {defender:troop} {defence_face}« + {defence_bonus}»：",
)
_TREATED = (
    "{who}'s treatment: {rolled}« + {bonus} for the healer = {total}»",
    "{who}の治療ダイス：{rolled}« + 治療補正{bonus} = {total}»",
)
_TREATMENT_RULES = "W27 W28 healer_bonus"

SENTENCES: Catalogue = {
    "duel_opened": (
        "Duel {battle}: {sides:sides}«, to {hits} hits».",
        "決闘{battle}：{sides:sides}«（被弾{hits}回で敗北）»。",
        "W3",
    ),
    "opening_die_rolled": ("{who} rolls 1D100[{face}] for the order.", "{who}の攻撃順決め：1D100[{face}]。", "W4 W5"),
    "order_rolled": (
        "1D100 for the order: {faces:pairs}.«{is_tied:if} The tied roll again.»",
        "攻撃順決めの1D100：{faces:pairs}。«{is_tied:if}同点は振り直し。»",
        "W4 W5",
    ),
    "order_set": ("Order of attack: {names:arrow}.", "攻撃順：{names:arrow}。"),
    "struck.fumble": (
        _DIE[0] + ", a fumble (1). {who} takes a light wound.",
        _DIE[1] + "、ファンブル（1）。{who}は自ら軽傷を負う。",
        "W1 natural_one",
    ),
    "struck.miss": (_DIE[0] + ", a clean miss (2-20).", _DIE[1] + "、攻撃失敗（2～20）。完全回避。", "W1"),
    "struck.unbalanced": (
        _DIE[0] + ", a miss (21-50), but {target} is off balance.",
        _DIE[1] + "、攻撃失敗（21～50）。{target}は体勢を崩す。",
        "W1 W2 natural_one",
    ),
    "struck.hit_off_balance": (
        _DIE[0] + ", a hit (from 21, off balance)." + _HITS[0],
        _DIE[1] + "、体勢が崩れているため被弾（21以上）。" + _HITS[1],
        "W2 W3",
    ),
    "struck.hit": (_DIE[0] + ", a hit (51-94)." + _HITS[0], _DIE[1] + "、攻撃成功（51～94）。" + _HITS[1], "W1 W3"),
    "struck.critical": (_DIE[0] + ", a critical (95 or more)!", _DIE[1] + "、クリティカル（95以上）！", "W1"),
    "knocked_out": ("{who} is out.", "{who}は戦闘続行不能。", "W3"),
    "simple_die_rolled": (
        "Simple dice, {who}: 1D100[{face}]« + {bonus} assault»« - {penalty} last stand» = {total} against 50, "
        "«{passed:if}a win»«{passed:unless}a loss».",
        "簡易式ダイス、{who}：1D100[{face}]« + 強襲{bonus}»« - 死守{penalty}» = {total}、"
        "«{passed:if}50以上で勝ち»«{passed:unless}50未満で負け»。",
        "W6 W20",
    ),
    "conceded": ("{who} concedes.", "{who}が降参。"),
    "battle_closed.won": (
        "{battle} is won by «the {side:word}: »{winners}«{winners:unless}default».",
        "{kind:record}{battle}は«{side:word}側の»«{winners}が»勝利。",
    ),
    "battle_closed.agreed": (
        "{battle} goes to {winners}, by agreement.",
        "{kind:record}{battle}は相談により{winners}の勝利。",
        "W7",
    ),
    "battle_closed.claimed": (
        "No defender came, so {battle} goes to {winners}.",
        "防衛側が現れず、会戦{battle}は{winners}の不戦勝。",
        "W16",
    ),
    "battle_closed.cancelled": ("{battle} is cancelled, with no result.", "{kind:record}{battle}は中止（結果なし）。"),
    "outpost_attacked": (
        "Outpost battle {battle}: {attacker} attacks {outpost} in {territory}, held by «{is_solo:if}the NPC »{defender}.",
        "前哨戦{battle}：{attacker}が{territory}の{outpost}を攻める。防衛は«{is_solo:if}NPCの»{defender}。",
        "W8 W15",
    ),
    "troops_rolled": (
        "{captain} musters: 1D10[{face}]{terms:terms} = {total}; troops: {troops}.",
        "{captain}の兵員数ダイス：1D10[{face}]{terms:terms} = {total}、兵員は{troops}人。",
        "W9 half_troops",
    ),
    "unit_drawn": (
        "The {side:word}'s unit«{faces:if}, by D{sides}{faces:faces}»: {members:troop}.« Passed over: {passed_over}.»",
        "{side:word}側の部隊編成«{faces:if} D{sides}{faces:faces}»：{members:troop}。«振り直し：{passed_over}。»",
        "W10 W11",
    ),
    "bout_die_rolled": (
        "For the {side:word}, {who:troop} rolls 1D100[{face}].",
        "{side:word}側 {who:troop}の戦闘ダイス：1D100[{face}]。",
        "W12",
    ),
    "bout_fought.attack": (_BOUT[0] + "the attack wins the bout.", _BOUT[1] + "攻撃側の勝ち。", "W12 W13 sortie"),
    "bout_fought.defence": (_BOUT[0] + "the defence wins the bout.", _BOUT[1] + "防衛側の勝ち。", "W12 W13 sortie"),
    "bout_fought.tie": (_BOUT[0] + "a tie, so again.", _BOUT[1] + "同点で振り直し。", "W12"),
    "out_of_troops": ("The {side:word} is out of troops.", "{side:word}側は兵員を使い果たした。", "W13"),
    "sortied": ("{who} sorties.", "部隊長の{who}が出動。", "W13 sortie"),
    "retreated": ("{who} retreats.", "{who}は撤退。", "W13"),
    "outpost_fell": ("{outpost} in {territory} falls.", "{territory}の{outpost}が陥落。", "W14"),
    "npc_defeated": (
        "{who}: defeats {before} → {after}.«{is_lost:if} {who} is lost.»",
        "{who}：敗北回数 {before} → {after}。«{is_lost:if}{who}はロスト。»",
        "W14",
    ),
    "banned": (
        "{who} is banned from {territory}«{is_narrow:if}'s fort»« and {outpost}» until a win elsewhere.",
        "{who}は他の領土で勝つまで{territory}«{is_narrow:if}の魔術砦»«と{outpost}»を再び攻められない。",
        "W30 ban_scope",
    ),
    "bans_lifted": ("{who} may attack {territories} again.", "{who}は{territories}への再攻城が可能になった。", "W31"),
    "fort_attacked": (
        "Fort battle {battle}: {territory} is attacked by {attackers}. A defender is needed by {deadline:time}.",
        "会戦{battle}：{attackers}が{territory}の魔術砦を攻める。防衛側の募集は{deadline:time}まで。",
        "W8 W16",
    ),
    "fort_defended": (
        "{territory} is defended by {defenders}«, to {hits} hits»«{is_simple:if}, with simple dice».",
        "{defenders}が{territory}の防衛に立つ«（被弾{hits}回で敗北）»«{is_simple:if}（簡易式ダイス）»。",
        "W17",
    ),
    "declared.assault": (
        "{who} declares an assault: +{bonus} on later dice, at the risk of being lost.",
        "{who}が強襲を宣言。以降の出目に+{bonus}、敗北すればロスト判定。",
        "W20 W25",
    ),
    "declared.last_stand": (
        "{who} declares a last stand: +{bonus} on later dice, at the risk of being lost.",
        "{who}が死守を宣言。以降の出目に+{bonus}、敗北すればロスト判定。",
        "W20 W25",
    ),
    "side_beaten": (
        "The {side:word} is beaten. Reinforcements left: {left}.",
        "{side:word}側は全員敗退。援軍は残り{left}回。",
        "W22 reinforcement_limit",
    ),
    "reinforced": (
        "{who} reinforces the {side:word} (reinforcement {count}).« {refreshed} starts afresh.»",
        "{who}が{side:word}側の援軍に入る（{count}回目）。«{refreshed}の被弾はリセット。»",
        "W23 W24 reinforcement_limit",
    ),
    "territory_taken": (
        "{territory} changes hands: {before} → {after}. {lord} is its lord, and its outposts stand again.",
        "{after}が{before}から{territory}を奪取。{lord}が領主となり、前哨基地は再建された。",
        "W19",
    ),
    "territory_held": (
        "{territory} holds, and all its outposts stand again.",
        "防衛側は{territory}の防衛に成功し、前哨基地をすべて取り戻した。",
        "W18",
    ),
    "crowned": ("{who} is king of ヨズア.", "{who}がヨズアの新国王となる。", "W19"),
    "judged_lost": ("{who} is judged lost, and awaits treatment.", "{who}はロスト判定を受け、治療待ち。", "W21"),
    "judgement_lifted": (
        "The win lifts {who}'s judgement. Remember to play the wound.",
        "勝利により{who}のロスト判定は解除。負傷の演出を入れてください。",
        "W21",
    ),
    "carried_home": ("{who} is safe, and carries {names} home.", "{who}は{names}を連れて撤退。", "W25"),
    "outpost_renamed": ("{before} in {territory} is renamed {after}.", "{territory}の{before}を{after}に改名。", "W19"),
    "treatment_rolled": (
        "{who} is treated by {healers}: {faces:faces} = {total} (1D100, and 1D10 for each further healer).",
        "{healers}が{who}を治療：{faces:faces} = {total}（1D100、二人目からは各1D10）。",
        "W26 treatment_limit",
    ),
    "bonus_pending": (
        "+{bonus} may be added. Without it {who} is {without:word}; with it, {with_bonus:word}.",
        "治療補正（+{bonus}）を使えます。{who}は、使わなければ「{without:word}」、使えば「{with_bonus:word}」。",
        "W28 healer_bonus",
    ),
    "treated.lost": (
        _TREATED[0] + " (1-50). {who} is lost.",
        _TREATED[1] + "（1～50）。{who}はロスト。",
        _TREATMENT_RULES,
    ),
    "treated.unfit": (
        _TREATED[0] + " (51-70). {who} lives, but is unfit for the front. Anyone in service should think of retiring.",
        _TREATED[1] + "（51～70）。治療は成功したが前線には出られない。軍人や騎士は退役を勧められる。",
        _TREATMENT_RULES,
    ),
    "treated.scarred": (
        _TREATED[0] + " (71-94). {who} lives, with lasting harm: {fate:word}.",
        _TREATED[1] + "（71～94）。治療成功。身体に欠損などが残り、状態は「{fate:word}」。",
        _TREATMENT_RULES,
    ),
    "treated.whole": (
        _TREATED[0] + " (95 or more). {who} is as before the battle: {fate:word}.",
        _TREATED[1] + "（95以上）。クリティカル。戦闘前と同じ「{fate:word}」に戻る。",
        _TREATMENT_RULES,
    ),
    # What an entry's events leave unsaid
    "declaration_continued.assault": (
        "{who} continues the assault: +{bonus} on later dice, at the risk of being lost.",
        "{who}が強襲を続行。以降の出目に+{bonus}、敗北すればロスト判定。",
    ),
    "declaration_continued.last_stand": (
        "{who} continues the last stand: +{bonus} on later dice, at the risk of being lost.",
        "{who}が死守を続行。以降の出目に+{bonus}、敗北すればロスト判定。",
    ),
    "owner_held": (
        "{owner} holds {territory}, and all its outposts stand again.",
        "{owner}は{territory}の防衛に成功し、前哨基地をすべて取り戻した。",
    ),
    "bonus_is_moot": (
        "+{bonus} may be added, but {who} is {fate:word} either way.",
        "治療補正（+{bonus}）を使っても使わなくても、{who}は「{fate:word}」です。",
    ),
    "treated_without_bonus": ("The healer's bonus is declined. {treated}", "治療補正は使わない。{treated}"),
    "declared_lost": ("Nobody treats {who}, who is lost.", "治療する者がなく、{who}はロスト。", "W26"),
}

TONES: dict[str, Style] = {
    "knocked_out": "bad",
    "judged_lost": "bad",
    "outpost_fell": "bad",
    "battle_closed": "bold",
    "territory_taken": "bold",
    "treated": "bold",
}
