"""Looking things up."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "rule_original": ("The original", "原文のルール（要約）"),
    "rule_reading": ("Our reading", "このツールの解釈（原文にはない部分）"),
    "rule_in_force": ("The ruling at this table", "この卓のハウスルール"),
    "rule_silent": ("It says nothing of this.", "原文に記載はありません。"),
    "rule_ruling": ("{meaning} ({key} = {value})", "{meaning}（{key} = {value}）"),
    "no_such_rule": (
        "There is no rule {typed}.\nTo list them, type: ledger show rules",
        "{typed} というルールはありません。\n一覧を見るには：ledger show ルール",
    ),
    "named_with_kind": ("{name} ({kind:word})", "{name}（{kind:word}）"),
    "figures_veiled": ("not shown during the fight", "戦闘中は非公開"),
    "npcs_not_lost": ("{count}, not counting the lost", "{count}人（ロストを除く）"),
    "told_in_full": ("In full: show {entry}", "詳細：表示 {entry}"),
    "word.rule": ("rule", "ルール"),
}
