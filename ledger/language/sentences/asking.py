"""Asking the table for its dice and cards."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "dice_players": (
        "The players' dice and cards come from the table, and the enemies' are generated.",
        "これ以降、PLのダイスとカードは実物の出目を入力し、エネミーの分は自動で振ります。",
    ),
    "ask_needs_dice": (
        "«{doing}\n»«{so_far}. »Roll «{given:faces} + »{count}D{sides}«{terms:terms}» for {purpose:word}« ({who})»«, against {target}»:",
        "«{doing}\n»«{so_far}。»«{who}の»{purpose:word}、«{given:faces} + »{count}D{sides}«{terms:terms}»«（目標値{target}）»の出目：",
    ),
    "ask_needs_cards": (
        "Draw {count} for {purpose:word}« ({holders})»:",
        "{purpose:word}のカード{count}枚«（{holders}）»：",
    ),
    "ask_needs_choice": (
        "«{doing}\n»{names}\nChoose the {purpose:word}« ({who})», by number or name:",
        "«{doing}\n»{names}\n«{who}の»{purpose:word}を番号か名前で選んでください：",
    ),
    "ask_needs_pick": (
        "Roll 1D6 for {purpose:word}« ({who})»: {names}«, {again} again»:",
        "«{who}の»{purpose:word}、1D6の出目（{names}«、{again} 振り直し»）：",
    ),
    "ask_how_to_leave": (
        "To drop this move and type another, press Ctrl-C.",
        "この操作をやめるには Ctrl-C を押します。",
    ),
    "needs_choice": (
        "The {purpose:word} must be chosen.\nChoose among {names}.",
        "{purpose:word}が選ばれていません。\n{names}から選んでください。",
    ),
    "needs_pick": (
        "A die must settle {purpose:word}.\nRoll 1D6: {names}.",
        "{purpose:word}をダイスで決めます。\n1D6を振ってください：{names}。",
    ),
    "dice_beyond_asked": (
        "Dice needed here: {count}, not {typed}.\nType only those.",
        "出目が{typed}個ありますが、ここで必要なのは{count}個です。\nその分だけを入力してください。",
    ),
    "cards_beyond_asked": (
        "Cards needed here: {count}, not {typed}.\nType only those.",
        "カードが{typed}枚ありますが、ここで必要なのは{count}枚です。\nその分だけを入力してください。",
    ),
}
