"""Events that belong to neither game, and the parts of an entry."""

from ledger.language import Catalogue, Style

SENTENCES: Catalogue = {
    "rolled": (
        "{text}{success:verdict}«  (dropped {dropped})»«  {comment}»",
        "{text}«（除外した出目 {dropped}）»«　{comment}»",
    ),
    "drew": ("Drew {cards:cards}.", "{cards:cards}を引いた。"),
    "noted": ("{text}", "{text}"),
    "said": ("{who}: {text:spoken}", "{who}{text:spoken}"),
    "founded": ("Campaign {name} begins.", "キャンペーン「{name}」を開始。"),
    "world_defined": (
        "World data«{file:if} from {file}»: {counts:counts}« ({names})».",
        "世界データを登録«（{file}）»：{counts:counts}«（{names}）»。",
    ),
    "counted": ("{kind:word} {count}", "{kind:record}{count}件"),
    "renamed": ("Renamed: the {group:word} {before} is now {after}.", "{group:word}「{before}」を「{after}」に改名。"),
    "removed": ("Removed: the {group:word} {name}.", "{group:word}「{name}」を削除。"),
    "rows_left_out": (
        "Left out, since they were removed: {names}. `add` brings one back.",
        "削除済みのため取り込んでいません：{names}（戻すには add を使います）。",
    ),
    "session_started": ("Session {number} begins«: {title}».", "セッション{number}«「{title}」»を開始。"),
    "adjusted": ("The GM adjusts {name}: {edits:edits}.", "GMが{name}を修正：{edits:edits}。"),
    "edit_sets": ("{field:word}« ({part:word})» to {value:word}", "{field:word}«（{part:word}）»を{value:word}に"),
    "edit_adds": (
        "{field:word}« ({part:word})» {sign}{value:word}",
        "{field:word}«（{part:word}）»{sign}{value:word}",
    ),
    "ruling_set": ("Ruling {key}: {before} → {after}.", "ハウスルール {key} を変更：{before} → {after}。"),
    "overridden": (
        "OVERRIDDEN ({reason}): {refusal:cause}",
        "【特例：{reason}】GMの判断で次の制限を免除：{refusal:cause}",
    ),
    "spoiled": (
        "No result: {refusal:cause} The dice stay on the record.",
        "結果なし：{refusal:cause}振ったダイスは記録に残ります。",
    ),
    "dice_held": (
        "The dice are held. The next is a D{sides} for {purpose:word}« ({who})».",
        "出目を保留。次は«{who}の»{purpose:word}（D{sides}）です。",
    ),
    "hold_lapsed": ("The dice held in entry {entry} go unused.", "記録{entry}で保留した出目は使われずに終わった。"),
    "recommitted": (
        "A new commitment to future dice, so any that the GM had seen are dropped: {commitment}",
        "ダイスの鍵を更新（GMが先に見た出目があっても、以降は使われません）。新しい鍵の照合値：{commitment}",
    ),
    "secret_sealed": ("A secret is sealed.", "シークレットダイス／秘匿メモを記録。"),
    "revealed": (
        "The secret of entry {entry} is revealed:{events:lines}«\n  Note: {note}»",
        "記録{entry}のシークレットを公開：{events:lines}«\n  メモ：{note}»",
    ),
    "dispute_opened": ("Entry {entry} is disputed: {text}", "記録{entry}への異議：{text}"),
    "dispute_resolved": ("The verdict on entry {entry}: {text}", "記録{entry}への異議の裁定：{text}"),
    "undone": ("Undid entry {entry}:{events:lines}", "記録{entry}を取り消し：{events:lines}"),
    "redone": ("Redid entry {entry}:{events:lines}", "取り消した記録{entry}を復元：{events:lines}"),
    "rewound": ("Rewound to just after entry {entry}.", "記録{entry}の直後まで巻き戻し。"),
    "amended": ("Entry {entry} is amended.", "記録{entry}を訂正。"),
    "voided": ("Entry {entry} is void.", "記録{entry}を無効にした。"),
    "inserted": ("A missed post goes in before entry {entry}.", "記録{entry}の前に、入力漏れの投稿を挿入。"),
    "revision_made": ("Entry {entry} now reads:{events:lines}", "記録{entry}の訂正後：{events:lines}"),
    "revision_inserted": ("It goes by the number {entry}:{events:lines}", "挿入する記録{entry}：{events:lines}"),
    "revision_dropped": ("Entry {entry} is dropped.", "記録{entry}を無効にした。"),
    "revisions_counted": ("{count} more entries change with it.", "ほかに記録{count}件も変わります。"),
    "chat_imported": (
        "Chat log {file}: messages {messages}, rolls {rolls}, status changes {changes}.",
        "チャットログ {file}：発言{messages}件、ダイスロール{rolls}件、ステータス変更{changes}件。",
    ),
    "chat_gap": (
        "A gap in {who}'s {label}: it was left at {left}, but the next change starts from {found}.",
        "{who}の{label}が食い違っています：直前は{left}ですが、次の変更は{found}から始まっています。",
    ),
    "chat_left_alone": (
        "The log's HP and MP are not applied to {names}, whom the ledger has itself tracked in this session.",
        "{names}のHP・MPはこのセッションの記録で管理しているため、チャットログの値は反映しません。",
    ),
    "chat_line": ("«[{tab}] »«{who}: »{text}", "«[{tab}] »«{who}：»{text}"),
    "new_commitment": (
        "This machine has no usable dice secret, so entry {entry} commits to a new one. The audit will list it.",
        "この端末には使えるダイスの鍵がないため、記録{entry}で新しい鍵を登録しました。このことは監査の結果に表示されます。",
    ),
    "source_repeated": (
        "Warning: {source} is already the source of entry {entries}. If the post is in twice, type: ledger undo",
        "注意：{source} は記録{entries}の出典と同じです。二重入力なら ledger undo で取り消せます。",
    ),
    "lost_entry": ("#{entry} {command:command}  (written {at:time})", "#{entry} {command:command}（入力 {at:time}）"),
    "loss_accepted": (
        "Play goes on without these entries, which went missing from the file:{lost:lines}",
        "次の記録はファイルから消えたまま続行：{lost:lines}",
    ),
    "remark_note": ("Note: {text}", "メモ：{text}"),
    "remark_source": ("Source: {text}", "出典：{text}"),
    "remark_witness": ("Witnessed by {name}.", "立会人：{name}。"),
    "remark_challenge": ("Challenge: {text}", "合言葉：{text}"),
    "diced": ("{purpose:word}« ({who})» {dice}", "{purpose:word}«（{who}）» {dice}"),
    "faces": ("{faces:faces}", "{faces:faces}"),
    "dealt": ("{purpose:word} «{hands:hands}»«{cards:cards}»", "{purpose:word} «{hands:hands}»«{cards:cards}»"),
    "with_origin": ("{line} ({origins:word})", "{line}（{origins:word}）"),
    "changed": ("«{name}: »{fields}", "«{name}：»{fields}"),
    "record_gone": ("{kind:word}« {name}»: no longer in play", "{kind:word}«「{name}」»の登録を取り消しました"),
    "record_back": ("{kind:word}« {name}»: in play again", "{kind:word}«「{name}」»を元に戻しました"),
    "record_gone.hold": ("{kind:word}« {name}»: no longer in play", "出目の保留がなくなりました"),
    "record_back.hold": ("{kind:word}« {name}»: in play again", "出目が保留中に戻りました"),
    "flag_set": ("{field:word} no → yes", "「{field:word}」になりました"),
    "flag_cleared": ("{field:word} yes → no", "「{field:word}」ではなくなりました"),
    "sentence_gap": (" ", ""),
    "and_more": ("… and {count} more", "…ほか{count}件"),
}

TONES: dict[str, Style] = {
    "overridden": "warn",
    "spoiled": "warn",
    "chat_gap": "warn",
    "chat_left_alone": "warn",
}
