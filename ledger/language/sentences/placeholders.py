"""What stands for a value in a command's usage, such as WHO."""

from ledger.language import Catalogue

_IN_JAPANESE = {
    "ABILITY": "能力値", "BATTLE": "戦闘", "CAMPAIGN": "キャンペーン", "CARDS": "カード", "CHANGE": "変更",
    "CHECKPOINT": "チェックポイント", "COMMAND": "コマンド", "EXPRESSION": "ダイス式", "FACES": "出目",
    "FACTION": "陣営", "FIELD": "項目", "FILE": "ファイル", "FORMAT": "形式", "HEALER": "治療者", "ITEM": "アイテム",
    "KEY": "キー", "LANG": "言語", "NAME": "名前", "NEW": "新しい名前", "OUTPOST": "前哨基地", "PATIENT": "対象",
    "PLACE": "場所", "PLAYER": "プレイヤー", "REASON": "理由", "RESULT": "結果", "RULING": "ハウスルール",
    "SECTION": "種別", "SHELL": "シェル", "SIDE": "参加者", "SPECIES": "種類", "SPELL": "魔法", "SUBJECT": "対象",
    "TARGET": "対象", "TERRITORY": "領土", "TEXT": "本文", "TIME": "日時", "TITLE": "題名", "VALUE": "値",
    "COUNT": "個数", "SILVER": "銀貨の枚数", "ENTRY": "記録の番号",
    "CHOICE": "選択", "ENEMY": "エネミー", "RANK": "ランク", "TABLE": "ランダム表", "WHO": "キャラクター", "WORD": "語", "WORDS": "合言葉",
}  # fmt: skip

SENTENCES: Catalogue = {f"placeholder.{word}": (word, japanese) for word, japanese in _IN_JAPANESE.items()}
