"""The adventure's events."""

from ledger.language import Catalogue, Style

_TIE = ("«{tied:if}, by a die among {tied}».", "«（{tied}のHPが同じため、ダイスで決定）»。")
_SILVER = ("« Silver {silver:arrow}.»", "«銀貨 {silver:arrow}。»")

SENTENCES: Catalogue = {
    "checked": (
        "{who}'s check: {faces:d6}{terms:terms} = {total} against {target}, {passed:result}.",
        "{who}の{ability:word}判定：{faces:d6}{terms:terms} = {total}、目標値{target}で{passed:result}。",
        "A1 check_target",
    ),
    "check_declared": (
        "{who}'s {ability:word} check: {passed:result}, as the GM declares.",
        "{who}の{ability:word}判定：GMの宣言により{passed:result}。",
        "A1",
    ),
    "encounter_checked": (
        "{who}'s check to avoid enemies: «{faces:d6}{terms:terms} = {total} against {target}, »{passed:result}"
        "«{faces:unless}, as the GM declares».«{is_quiet:if} None come.»",
        "遭遇判定（{who}・{ability:word}）：«{faces:d6}{terms:terms} = {total}、目標値{target}で»"
        "«{faces:unless}GMの宣言により»{passed:result}。«{is_quiet:if}エネミーは現れない。»",
    ),
    "party_formed": ("The party is {names}.", "パーティのメンバーは{names}。"),
    "tamed": (
        "{name}, a level {level} {species}, joins the party.",
        "{name}（{species} レベル{level}）がパーティに加わった。",
    ),
    "rejoined": ("Back with the party: {names}.", "{names}がパーティに合流。", "A34"),
    "set_out": (
        "The party sets out« from {left}»« for {to}», «by way of {via}»«{via:unless}by road».",
        "«{left}を発ち、»«{to}を目指して»«{via}»«{via:unless}街道»を進む。",
        "A6",
    ),
    "road_taken": ("The party takes the road to {to}. {then}", "{to}を目指して進む。{then}"),
    "arrived": ("The party is at {place} ({sort:word}).", "{place}（{sort:word}）に到着。"),
    "clock_moved": (
        "It is now day {day}, cycle {cycle}.",
        "{cycles}サイクル経過し、{day}日目の第{cycle}サイクル。",
        "A3",
    ),
    "time_spent.rest": (
        "Resting: «{resting}»«{resting:unless}nobody».",
        "«{resting}は休息をとる»«{resting:unless}休息できる者がいないまま時間を過ごす»。",
        "A4",
    ),
    "time_spent.wait": ("The party waits«; resting: {resting}».", "その場で待機する«（{resting}は休息）»。", "A4"),
    "time_spent.gather": (
        "The party gathers«; resting: {resting}».",
        "採取にとりかかる«（{resting}は休息）»。",
        "A7 group_checks",
    ),
    "travel_rolled": (
        "On the way, on day {day}: 1D6[{face}], «{is_even:if}even»«{is_even:unless}odd, all quiet».",
        "{day}日目の移動：1D6[{face}]、«{is_even:if}偶数»«{is_even:unless}奇数で何事もなし»。",
        "A6",
    ),
    "encounter_fell_due.travel": ("Enemies bar the way.", "道中でエネミーが出現。", "A8"),
    "encounter_fell_due.site": ("Enemies find the party.", "採取地でエネミーが出現。", "A7 A8 group_checks"),
    "encounter_fell_due.raid": ("Monsters raid the town!", "還元過多による魔物の襲撃！", "A38 group_checks"),
    "encounter_fell_due.raid_again": (
        "The raid goes on: another wave is coming.",
        "襲撃は続く。次の群れが迫っている。",
        "A39",
    ),
    "encounter_waived": ("The GM waives the encounter.", "GMの判断でエンカウントはなし。"),
    "encounter_began.wild": (
        "An encounter «at {place}»«{place:unless}on the road».",
        "«{place}»«{place:unless}街道»でエンカウント。",
        "A9",
    ),
    "encounter_began.raid": ("A raid« on {place}».", "«{place}で»襲撃してきた魔物と戦闘。", "A39"),
    "encounter_began.hunt": ("A hunt« around {place}».", "«{place}の周辺で»魔物の討伐に出る。", "A40"),
    "rank_rolled": (
        "Rank: {faces:d6} gives rank {rank}«{is_absent:if}, which is not found here; again».",
        "エネミーのランク：{faces:d6} でランク{rank}«{is_absent:if}。ここには出ないので振り直し»。",
        "A10 rank_table",
    ),
    "count_rolled": (
        "{species}: {faces:d6} gives {count}.",
        "{species}の数：{faces:d6} で{count}体。",
        "A11 A12 herd_count",
    ),
    "appeared": (
        "{who} appears: rank {rank}, level {level}«{faces:if} by {faces:d6}»«{added:signed}», HP {hp}, MP {mp}.",
        "{who}が出現：ランク{rank}、レベル{level}«（{faces:d6}»«{added:signed}»«{faces:if}）»、HP {hp}、MP {mp}。",
        "A2 A13 level_rolls",
    ),
    "left_out": (
        "Another {species} (level {level}) is left out: it never comes in pairs.",
        "{species}は同時に一体しか出現しないため、レベル{level}の個体は除外。",
        "A14",
    ),
    "helper_came": (
        "1D6[{face}]: a {helper:word} joins the hunt.",
        "助っ人：1D6[{face}] で{helper:word}が参戦。",
        "A41",
    ),
    "initiative_rolled": (
        "Initiative: party {party}, enemies {enemies}; «the {first:word} first»«{first:unless}a tie, so again».",
        "先制：味方 {party}、エネミー {enemies}。«{first:word}が先制»«{first:unless}同点で振り直し»。",
        "A15",
    ),
    "phase_began": ("Turn {turn}, the {side:word}.", "第{turn}ターン、{side:word}の手番。"),
    "action_cancelled": ("{who} cannot act: {effect}.", "{who}は{effect}で行動できない。", "A20"),
    "attacked": ("{who} attacks {target}.", "{who}が{target}に物理攻撃。", "A16 A17"),
    "attacked_strongly": ("{who} attacks {target}.", "{who}が{target}に強攻撃。"),
    "spell_cast": ("{who} casts {spell} on {target}.", "{who}が{target:self}に{spell}をつかう。", "A16 A18 A19 A20"),
    "strong_attack_rolled": (
        "Strong attack: {faces:d6} = {total} against {target}« (8 + {earlier} earlier)», {passed:result}.",
        "強攻撃の判定：{faces:d6} = {total}、目標値{target}«（8＋これまでの{earlier}回）»で{passed:result}。",
        "A25 strong_attack_cost",
    ),
    "exposed": (
        "Double 1: every enemy will go for {who} next, if {who} is standing.",
        "1ゾロ。{who}は、次のエネミーの手番に戦闘不能でなければ集中砲火を受ける。",
        "A25",
    ),
    "damaged": (
        "{who} takes {amount} ({terms:sum}). HP {before} → {after}.",
        "{who}に{amount}ダメージ（{terms:sum}）。HP {before} → {after}。",
    ),
    "mp_spent": ("{who}: MP {before} → {after}.", "{who}のMP {before} → {after}。"),
    "recovered": (
        "{who} recovers« ({terms:sum})».« HP {hp:arrow}.»« MP {mp:arrow}.»",
        "{who}が回復«（{terms:sum}）»。«HP {hp:arrow}。»«MP {mp:arrow}。»",
    ),
    "already_whole": ("{who} has nothing to recover.", "{who}はすでに全快している。"),
    "cut_to_maximum": (
        "{who}'s {pool} is cut from {asked} to its maximum, {maximum}.",
        "{who}の{pool}は最大値を超えるため、{asked}ではなく{maximum}とする。",
    ),
    "fell": ("{who} is down.", "{who}は戦闘不能。", "A33"),
    "got_up": ("{who} is back on their feet.", "{who}が戦闘不能から復帰。", "A36"),
    "effect_began": (
        "{who} is under {name} (turns: {turns}«; {stat:stat} {amount:signed}»«{cancels:if}; cannot act»).",
        "{who}に{name}の効果（{turns}ターン«、{stat:stat}{amount:signed}»«{cancels:if}、行動不能»）。",
        "A20",
    ),
    "effect_ended": ("{name} no longer affects {who}.", "{who}の{name}が解けた。", "A20"),
    "item_used": ("{who} uses {item} on {target}.", "{who}が{target:self}に{item}をつかう。", "A22"),
    "item_tried": (
        "With no luck: 1D6[{face}], «{passed:if}odd, so it works»«{passed:unless}even, so it fails and is kept».",
        "運が0（不可）なのでダイスを振る：1D6[{face}]、«{passed:if}奇数で成功»«{passed:unless}偶数で失敗（アイテムは失われない）»。",
        "A22",
    ),
    "time_healed": ("Enough time passes for {who} to come round.", "充分な時間が経ち、{who}が意識を取り戻す。", "A36"),
    "magic_tried": ("{who} tries magic: {what}", "{who}が魔法を試みる：{what}", "A21"),
    "idled": ("{who} does nothing.", "{who}はなにもしない。", "A23"),
    "flee_tried": ("{who} tries to flee.", "{who}が逃走を試みる。", "A24"),
    "fled": ("{who} gets away.", "{who}は逃げ出した。", "A24"),
    "returned": ("{who} comes back« with {others}».", "{who}が«援軍の{others}をつれて»戻ってきた。", "A24"),
    "cards_turned": ("Cards: {hands:hands}.", "カード：{hands:hands}。", "A26 decks"),
    "jokers_met": (
        "Jokers on both sides: no enemy attacks.",
        "双方がジョーカーを引いたため、エネミーは攻撃しない。",
        "A27",
    ),
    "targeted.member_joker": (
        "{who} goes for {target}, who holds a joker" + _TIE[0],
        "{who}はジョーカーを引いた{target}を狙う" + _TIE[1],
        "A27",
    ),
    "targeted.enemy_joker": (
        "{who}'s joker picks {target}, the lowest in HP" + _TIE[0],
        "{who}のカードはジョーカー。HPが一番少ない{target}を狙う" + _TIE[1],
        "A27",
    ),
    "targeted.suit": (
        "{who}'s {cards:cards} picks {target} ({target_cards:cards}): highest HP of that suit" + _TIE[0],
        "{who}のカードは{cards:cards}。同じスートでHPが一番多い{target}（{target_cards:cards}）を狙う" + _TIE[1],
        "A27",
    ),
    "targeted.colour": (
        "{who}'s {cards:cards} picks {target} ({target_cards:cards}): lowest HP of that colour" + _TIE[0],
        "{who}のカードは{cards:cards}。同じ色でHPが一番少ない{target}（{target_cards:cards}）を狙う" + _TIE[1],
        "A27",
    ),
    "targeted.no_match": (
        "{who}'s {cards:cards} matches nobody, so it picks {target}, the highest in HP" + _TIE[0],
        "{who}のカードは{cards:cards}。同じ色のカードがないので、HPが一番多い{target}を狙う" + _TIE[1],
        "A27",
    ),
    "targeted.exposed": (
        "{who} goes for {target}, exposed by the double 1" + _TIE[0],
        "{who}は1ゾロを振った{target}を狙う" + _TIE[1],
        "A25",
    ),
    "targeted.no_cards": (
        "With no cards turned, {who} goes for {target}, the highest in HP" + _TIE[0],
        "カードを引いていないので、{who}はHPが一番多い{target}を狙う" + _TIE[1],
        "A27",
    ),
    "enemy_rested": ("{who} rests: {faces:d6}.", "{who}は攻撃せず、回復をはかる：{faces:d6}。", "A28 A29 A30"),
    "helper_acted": ("The {helper:word} acts«: {faces:d6}».", "助っ人の{helper:word}が行動«：{faces:d6}»。", "A41"),
    "helper_left": ("The {helper:word} is out of MP and withdraws.", "助っ人の{helper:word}はMPが尽きて退避。", "A41"),
    "stalemate": (
        "Neither side has won after {turns} turns. Play on by hand, or type: ledger encounter end",
        "{turns}ターン経っても決着しません。手動で続けるか、ledger encounter end で終了してください。",
    ),
    "fight_ended.won": ("The party wins, in turn {turns}.", "第{turns}ターンでパーティの勝利。", "A5"),
    "fight_ended.wiped": ("The whole party is down, in turn {turns}.", "第{turns}ターンでパーティは全滅。", "A5"),
    "fight_ended.fled": ("Nobody is left in the fight, in turn {turns}.", "第{turns}ターンで敗走。", "A5 A24"),
    "routed": (
        "Nobody is left in the fight, in turn {turns}. Still down: {fallen}.",
        "第{turns}ターンで敗走。{fallen}は倒れたまま。",
    ),
    "fight_ended.called_off": ("The fight is called off in turn {turns}.", "第{turns}ターンで戦闘を打ち切り。", "A5"),
    "xp_earned": (
        "XP: (base {base} + enemy level {enemy_level:mean} - party level {party_level:mean}) ÷ {participants} = {computed}"
        "«, raised to {minimum}, one for each enemy».",
        "経験値：（基本値{base} + エネミーの平均レベル{enemy_level:mean} - 味方の平均レベル{party_level:mean}）÷ {participants}人 = {computed}"
        "«。倒したエネミー一体につき最低1なので{minimum}»。",
        "A31 xp_base",
    ),
    "xp_gained": (
        "{who} now has {after} of the {needed} XP for the next level.",
        "{who}の経験値は{after}（{needed}でレベルアップ）。",
        "A31",
    ),
    "levelled_up": ("{who} levels up: {before} → {after}!", "{who}がレベルアップ：{before} → {after}！", "A32"),
    "carried_to_shrine": ("Carried to the shrine: {names}.", "{names}が廟へ担ぎ込まれた。", "A34"),
    "left_party": ("{who} leaves the party until the next session.", "{who}はこのセッションから離脱。", "A34"),
    "shrine_paid": (
        "{who} owes the shrine {faces:d6} × 10 = {fee}«, and gives {item} as well». Silver {before} → {after}.",
        "{who}が廟に払うお礼は {faces:d6} × 10 = 銀貨{fee}枚«。足りないので{item}も渡す»。銀貨 {before} → {after}。",
        "A35",
    ),
    "woke_at_well": (
        "{who} wakes at the well (井). Silver {silver:arrow} by {faces:d6}, level {level:arrow}«; lost: {lost:items}».",
        "{who}は井で目を覚ます。銀貨 {silver:arrow}（{faces:d6}）、レベル {level:arrow}«、失った所持品：{lost:items}»。",
        "A37",
    ),
    "kept": (
        "{who} kept {items:items}, and lost {lost:items}.",
        "{who}は{items:items}を残し、{lost:items}を失った。",
        "A37",
    ),
    "raid_ended": (
        "The raid is over.«{may_hunt:if} For four cycles the party may hunt.»",
        "襲撃は終わった。«{may_hunt:if}4サイクルの間、討伐に参加できる。»",
        "A39 A40",
    ),
    "traded.bought": ("{who} buys {items:items}." + _SILVER[0], "{who}が{items:items}を購入。" + _SILVER[1]),
    "traded.sold": ("{who} sells {items:items}." + _SILVER[0], "{who}が{items:items}を売却。" + _SILVER[1]),
    "traded.looted": (
        "{who} finds «{items:items}»«{items:unless}{silver:gap} silver»." + _SILVER[0],
        "{who}が«{items:items}»«{items:unless}銀貨{silver:gap}枚»を入手。" + _SILVER[1],
    ),
    "traded.gave": (
        "{who} hands over «{items:items}»«{items:unless}{silver:gap} silver»." + _SILVER[0],
        "{who}が«{items:items}»«{items:unless}銀貨{silver:gap}枚»を渡す。" + _SILVER[1],
    ),
    "traded.received": (
        "{who} receives «{items:items}»«{items:unless}{silver:gap} silver»." + _SILVER[0],
        "{who}が«{items:items}»«{items:unless}銀貨{silver:gap}枚»を受け取る。" + _SILVER[1],
    ),
    "equipped.on": ("{who} equips {item}.", "{who}が{item}を装備。"),
    "equipped.off": ("{who} puts {item} away.", "{who}が{item}の装備をはずした。"),
}

TONES: dict[str, Style] = {
    "damaged": "bad",
    "fell": "bad",
    "recovered": "good",
    "got_up": "good",
    "levelled_up": "good",
    "encounter_fell_due": "warn",
    "phase_began": "bold",
    "fight_ended": "bold",
}
