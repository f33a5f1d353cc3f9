"""Short names, numbered moves and other help with typing."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "several_names": (
        '"{typed}" fits several names: {names}« and {more} more».\nType more of the one that you mean.',
        "「{typed}」に当てはまる名前が複数あります：{names}«、ほか{more}件»\n一つに決まるところまで入力してください。",
    ),
    "help_in_japanese": ("In Japanese: {words}", "日本語では：{words}"),
    "menu_attack": ("attack", "攻撃"),
    "menu_strong": ("strong", "強攻撃"),
    "menu_wait": ("wait", "待機"),
    "menu_flee": ("flee", "逃走"),
    "menu_enemies": ("the enemies' phase", "エネミーの手番"),
}
