"""What the adventure says on the live page."""

from ledger.language import Catalogue

_EFFECT = (
    "«{stat:stat} {amount:signed}, »«{cancels:if}cannot act, »turns: {turns}",
    "«{stat:stat}{amount:signed}、»«{cancels:if}行動不能、»{turns}ターン",
)

SENTENCES: Catalogue = {
    "board_clock": ("Day {day}, {begins}:00 to {ends}:00", "{day}日目 {begins}時～{ends}時"),
    "board_place": (
        "«{place}»«{place:unless}On the road»«, bound for {to}»",
        "«{place}»«{place:unless}街道»«（{to}へ向かう途中）»",
    ),
    "board_well": ("At the well (井)", "井"),
    "board_down": ("down: {pools} at 0", "戦闘不能（{pools}が0）"),
    "board_helper": ("A {helper:word} is helping.", "助っ人：{helper:word}"),
    "more_moves_adventure": ("Checks and gifts", "判定・受け渡し"),
    # A character's own sheet
    "sheet_carried": ("«{is_equipped:if}equipped, »×{count}", "«{is_equipped:if}装備中・»{count}個"),
    "fold_shop": ("Shop", "商品一覧"),
    "shop_price": ("{price} silver", "銀貨{price}枚"),
    "shop_how": ("The GM enters what is bought and sold.", "売り買いはGMが記録します。"),
    # Buttons
    "offer.encounter attack": ("Attack", "攻撃"),
    "offer.encounter cast": ("{spell}", "{spell}"),
    "offer.encounter item": ("Use {item}", "{item}をつかう"),
    "offer.encounter wait": ("Do nothing", "なにもしない"),
    "offer.encounter flee": ("Flee", "逃げる"),
    "offer.encounter return": ("Return to the fight", "戦闘に戻る"),
    "offer.heal adventure": (
        "«{spell}»«Use {item}»«{time:if}{patient} comes round in time»",
        "«{spell}»«{item}をつかう»«{time:if}{patient}を時間経過で復帰させる»",
    ),
    "offer.equip": ("«{off:if}Put away»«{off:unless}Equip» {item}", "{item}を«{off:if}はずす»«{off:unless}装備»"),
    "offer.give": ("Give {items}", "{items}を渡す"),
    "offer.check": ("Check {ability:word}", "{ability:word}判定"),
    "offer.encounter enemies": ("Play the enemies' phase", "エネミーの手番を進める"),
    "offer.encounter start": ("Start a fight", "戦闘を開始"),
    "offer.encounter hunt": ("Start a hunt", "討伐を開始"),
    "offer.encounter auto": ("Play the fight out", "最後まで自動で進める"),
    "offer.encounter end": ("Call the fight off", "戦闘を打ち切る"),
    "offer.travel": ("Travel", "旅を進める"),
    "offer.rest": ("Rest a cycle", "1サイクル休息する"),
    "offer.gather": ("Gather a cycle", "1サイクル採取する"),
    "offer.wait": ("Wait a cycle", "1サイクル待機する"),
    "offer.go": ("Go to", "移動する"),
    "ask.give": ("{items} will be {to}'s, and only they can give it back.", "{items}は{to}の持ち物になります。"),
    "ask.encounter auto": (
        "Every remaining move is made for the players.",
        "残りの行動を、プレイヤーの分もすべて自動で処理します。",
    ),
    "ask.encounter end": ("The fight ends with no winner.", "勝敗をつけずに戦闘を終えます。"),
    "offer_against": ("Against {enemies}", "相手：{enemies}"),
    "offer_enemy": ("{who} ({health:word})", "{who}（{health:word}）"),
    "offer_takes_turn": ("takes the turn", "1回分の行動になる"),
    "offer_falls": (
        "«{is_certain:unless}on a miss, »{who} goes down",
        "«{is_certain:unless}失敗すると»«{is_certain:if}つかうと»{who}が戦闘不能",
    ),
    "ask_falls": (
        "«{is_certain:unless}If it misses, this»«{is_certain:if}This» spends the last of {who}'s MP, and {who} goes down.",
        "«{is_certain:unless}失敗すると»MPが尽きて、{who}は戦闘不能になります。",
    ),
    "ask_idle": (
        "By the rules this does nothing, and it takes {who}'s turn.",
        "ルール上の効果はなく、{who}の行動はこれで終わります。",
    ),
    "ask_medicine": (
        "{item} can revive one who is down, and {who} is not. It will be used up.",
        "{item}は戦闘不能から復帰させられる薬です。戦闘不能でない{who}につかっても、1個消費します。",
    ),
    "offer_damage": ("{amount} damage", "{amount}ダメージ"),
    "offer_cost": ("«{who}'s »MP -{amount}", "«{who}の»MP -{amount}"),
    "offer_up_to": ("{pool} up to +{amount}", "{pool} 最大+{amount}"),
    "offer_revives": ("revives", "戦闘不能から復帰"),
    "offer_cures": ("cures {names}", "{names}を治す"),
    "offer_stays_down": ("stays down", "戦闘不能のまま"),
    "offer_wrong_medicine": ("cannot revive: it restores no {pools}", "{pools}が回復しないため、復帰できません"),
    "offer_no_medicine": (
        "cannot revive: that takes a medicine or a healing spell",
        "復帰には特効薬か回復魔法が必要です",
    ),
    "offer_strong_miss": ("miss: MP -{cost}", "失敗：MP -{cost}"),
    "offer_strong_worst": ("double 1: MP -{cost}", "1ゾロ：MP -{cost}"),
    "offer_strong": ("Strong «{spell}»«{spell:unless}attack»", "«{spell}で»強攻撃"),
    "offer_days_left": ("days left: {days}", "残り{days}日"),
    "offer_at_once": ("at once: no dice, no time", "ダイスも時間経過もなし"),
    "offer_effect": _EFFECT,
    "offer_no_effect": ("no effect", "効果なし"),
    # Forms
    "form_journey": ("Set out on a journey, with a die for each day", "旅に出る（1日ごとにダイスを振る）"),
    "form_destination": ("To", "行き先"),
    "form_days": ("Days on the way", "かかる日数"),
    "form_set_out": ("Set out", "出発する"),
    "ask_journey": (
        "A die is rolled for each day, until the party arrives or meets enemies.",
        "到着するかエンカウントが起きるまで、1日ごとにダイスを振ります。",
    ),
    "form_silver": ("Give silver", "銀貨を渡す"),
    "form_silver_amount": ("Silver (of {silver})", "枚数（所持 {silver}枚）"),
    "form_items": ("Give several of an item", "アイテムをまとめて渡す"),
    "form_taker": ("To", "渡す相手"),
    "form_item": ("Item", "アイテム"),
    "form_count": ("How many", "個数"),
    "form_give": ("Give the items", "まとめて渡す"),
    "ask_gift": ("It will be theirs, and only they can give it back.", "渡したものは相手の持ち物になります。"),
    "form_keep": ("Choose which items to keep", "残す所持品を選ぶ"),
    "form_keep_count": ("{item} (of {count})", "{item}（全{count}個）"),
    "form_keep_action": ("Keep these ({count} in all)", "これを残す（合計{count}個）"),
    "ask_keep": (
        "The rest are lost. You can choose again until time passes.",
        "ほかの所持品は失われます。時間が経過するまでは選び直せます。",
    ),
    # At the foot of a phone
    "brief.checked": (
        "{who}'s check: {total} against {target}, {passed:result}.",
        "{who}の{ability:word}判定：{total}（目標値{target}）で{passed:result}。",
    ),
    "brief.damaged": (
        "{who} takes {amount}. HP {before} → {after}.",
        "{who}に{amount}ダメージ。HP {before} → {after}。",
    ),
    "brief.recovered": (
        "{who} recovers.« HP {hp:arrow}.»« MP {mp:arrow}.»",
        "{who}が回復。«HP {hp:arrow}。»«MP {mp:arrow}。»",
    ),
    "brief.woke_at_well": (
        "{who}: Lv {level:arrow}, silver {silver:arrow}«; lost {lost:items}».",
        "{who}：Lv {level:arrow}、銀貨 {silver:arrow}«、{lost:items}を失う»。",
    ),
    # After a correction
    "record_back.fight": ("The fight is undecided again", "戦闘：決着前に戻りました"),
    "record_gone.fight": ("The fight is no longer on", "戦闘：いまは行われていません"),
    # The story, while the players are not shown an enemy's figures
    "veiled.appeared": ("{who} appears: rank {rank}, level {level}.", "{who}が出現：ランク{rank}、レベル{level}。"),
    "veiled.damaged": ("{who} takes {amount} ({terms:sum}).", "{who}に{amount}ダメージ（{terms:sum}）。"),
    "veiled.mp_spent": ("{who} spends MP.", "{who}がMPを消費。"),
    "veiled.cut_to_maximum": ("{who}'s {pool} is cut to its maximum.", "{who}の{pool}は最大値で止まる。"),
    "veiled.recovered": ("{who} recovers.", "{who}が回復。"),
}
