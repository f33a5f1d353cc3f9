"""What the adventure's views, chronicle and help say."""

from ledger.language import Catalogue

_TIE = ("«{tied:if}, by a die»", "«{tied:if}、ダイスで決定»")

SENTENCES: Catalogue = {
    "clock": ("day {day}, cycle {cycle}", "{day}日目 第{cycle}サイクル"),
    "effect_left": ("{name} ({turns} left)", "{name}（残り{turns}）"),
    "item_list": ("{items:items}", "{items:items}"),
    "waits_party": (
        "Turn {turn}: {who} to act",
        "第{turn}ターン：{who}の手番",
    ),
    "waits_enemies": (
        "Turn {turn}: the enemies to act",
        "第{turn}ターン：エネミーの手番«{command:if}を処理してください»",
    ),
    "waits_encounter": (
        "An encounter is due",
        "«{command:if}戦闘を開始してください»«{command:unless}エンカウントが発生し、戦闘の開始待ち»",
    ),
    "waits_journey": (
        "The journey« to {to}» goes on (days left: {days})",
        "«{to}への»旅«{command:if}を続けてください»«{command:unless}の途中»（残り{days}日）",
    ),
    "waits_well": (
        "The party has woken at the well (井). The GM says where they go from there",
        "パーティは井で目を覚ましました。再開する場所をGMが決め«{command:if}てください»«{command:unless}ます»",
    ),
    "waits_hunt": ("A hunt is open (cycles left: {cycles})", "討伐に参加できます（残り{cycles}サイクル）"),
    "status_clock": (
        "Day {day}, cycle {cycle} ({hours}), «at {place}»«{place:unless}on the road»",
        "{day}日目 第{cycle}サイクル（{hours}時）　«{place}»«{place:unless}街道»",
    ),
    "heading_party": ("Party", "パーティ"),
    "heading_enemies": ("Enemies", "エネミー"),
    "heading_fight": ("A fight« at {place}»: {names}", "«{place}での»戦闘：{names}"),
    "heading_fight_continues": ("The fight goes on", "戦闘の続き"),
    "heading_hp": ("HP over time", "HPの推移"),
    "odds_strong.success": ("Success, on {target} or more (MP -{cost})", "成功（目標値{target}、MP -{cost}）"),
    "odds_strong.failure": ("Failure (MP -{cost})", "失敗（MP -{cost}）"),
    "odds_strong.double_one": ("Double 1 (MP -{cost}, and every attack)", "1ゾロ（MP -{cost}、集中砲火）"),
    # A long enemy phase, in short
    "short.attacked": ("{who} attacks {target}« ({why})».", "{who}が{target}に物理攻撃«（{why}）»。"),
    "short.spell_cast": (
        "{who} casts {spell} on {target}« ({why})».« MP {mp:arrow}.»",
        "{who}が{target}に{spell}«（{why}）»。«MP {mp:arrow}。»",
    ),
    "short.cast_on_all": (
        "{who} casts {spell} on all the {side:word}.« MP {mp:arrow}.»",
        "{who}が{side:word}全体に{spell}。«MP {mp:arrow}。»",
    ),
    "short_aim.chosen": ("the GM's choice", "GMの指定"),
    "short_aim.member_joker": ("holds a joker" + _TIE[0], "ジョーカーの持ち主" + _TIE[1]),
    "short_aim.enemy_joker": ("joker: lowest HP" + _TIE[0], "ジョーカーでHP最少" + _TIE[1]),
    "short_aim.suit": ("suit: highest HP" + _TIE[0], "同じスートでHP最多" + _TIE[1]),
    "short_aim.colour": ("colour: lowest HP" + _TIE[0], "同じ色でHP最少" + _TIE[1]),
    "short_aim.no_match": ("no match: highest HP" + _TIE[0], "同じ色がなくHP最多" + _TIE[1]),
    "short_aim.exposed": ("exposed" + _TIE[0], "集中砲火" + _TIE[1]),
    "short_aim.no_cards": ("highest HP" + _TIE[0], "HP最多" + _TIE[1]),
    "short.checked": (
        "{faces:faces}«{added:signed}» = {total}, {passed:result}.",
        "{faces:faces}«{added:signed}» = {total}で{passed:result}。",
    ),
    "short.damaged": (
        "{who} takes {amount}: HP {before} → {after}.",
        "{who}に{amount}ダメージ（HP {before} → {after}）。",
    ),
    "short.damaged_all": ("HP: {falls}.", "HPは{falls}。"),
    "short_fall": ("{who} {before} → {after}", "{who} {before} → {after}"),
    "short.effect_began": (
        "{name} takes hold of {who} (turns: {turns}«{cancels:if}; cannot act»).",
        "{who}に{name}（{turns}ターン«{cancels:if}、行動不能»）。",
    ),
    "task_adventure": ("The adventure (d6 and cards)", "冒険（六面ダイスとトランプ）"),
    "group_encounter": ("Fight: start, act, play the enemies' phase.", "戦闘の開始、行動、エネミーの手番。"),
    "ruling_check_target": ("What 2D6 and an ability must reach: any number.", "判定の目標値。任意の数。"),
    "ruling_group_checks": (
        "best: one check by the likeliest; everyone: any failure fails.",
        "遭遇判定を振る人。best：一番有利な一人。everyone：全員（一人でも失敗なら失敗）。",
    ),
    "ruling_rank_table": ("The highest 2D6 of each rank.", "各ランクになる2D6の上限。"),
    "ruling_level_rolls": (
        "each: a level for each enemy; shared: one for the group.",
        "エネミーのレベル。each：一体ずつ振る。shared：まとめて1回振る。",
    ),
    "ruling_herd_count": ("How many come in a herd: 2d6 or 1d6x2.", "群れで出現するエネミーの数：2d6 または 1d6x2。"),
    "ruling_decks": ("Decks in the pack: 2 or 1.", "トランプの組数：2 または 1。"),
    "ruling_strong_attack_cost": (
        "stacked: 10/30/50 MP; flat: 10/20/40.",
        "強攻撃で失うMP（成功/失敗/1ゾロ）。stacked：10/30/50。flat：10/20/40。",
    ),
    "ruling_xp_base": (
        "each: summed over the defeated; once: the highest only.",
        "経験値の基本値。each：倒した分の合計。once：一番高い一体の分だけ。",
    ),
}
