"""Single words: what a keyword in an event is called."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "word.yes": ("yes", "はい"),
    "word.no": ("no", "いいえ"),
    "word.none": ("none", "なし"),
    "word.success": ("success", "成功"),
    "word.failure": ("failure", "失敗"),
    "word.versus": (" v ", " 対 "),
    "word.joker": ("joker", "ジョーカー"),
    "word.nameless": ("(nameless)", "無名NPC"),
    # Where a die came from
    "word.origin_witnessed": ("witnessed", "立会いあり"),
    "word.origin_keys": ("from the GM's keys", "GMの鍵から生成"),
    "word.origin_word": ("on the GM's word", "GMの申告"),
    # What a die is for
    "word.roll": ("roll", "ロール"),
    "word.draw": ("draw", "ドロー"),
    "word.chat": ("chat roll", "チャットのロール"),
    # Kinds of thing
    "word.character": ("character", "キャラクター"),
    "word.characters": ("characters", "担当キャラクター"),
    "word.player": ("player", "プレイヤー"),
    "word.casting": ("player", "プレイヤー"),
    "word.status": ("status", "参加状況"),
    "word.active": ("active", "参加中"),
    "word.resting": ("resting", "休止中"),
    "word.retired": ("retired", "引退済み"),
    "word.hold": ("held dice", "保留中の出目"),
    "word.campaign": ("campaign", "キャンペーン"),
    "word.world": ("starter world", "同梱の世界"),
    "word.session": ("session", "セッション"),
    "word.section": ("section", "項目"),
    "word.name": ("name", "名前"),
    "word.key": ("key", "キー"),
    "word.field": ("field", "項目"),
    "word.value": ("value", "値"),
    "word.ruling": ("ruling", "裁定"),
    "word.command": ("command", "コマンド"),
    "word.kind": ("kind", "種類"),
    "word.column": ("column", "列"),
    # Fields and amounts
    "word.number": ("number", "番号"),
    "word.cards": ("cards", "枚数"),
    "word.decks": ("decks", "トランプの組数"),
    "word.limit": ("limit", "件数"),
    "word.attack": ("attack", "攻撃"),
    "word.defence": ("defence", "防衛"),
    "word.gm": ("GM", "GM・管理人"),
    "word.watcher": ("watchers", "観戦者"),
}
