"""Trouble with files: campaigns, worlds, rosters, logs and exports."""

from ledger.narration import Catalogue

SENTENCES: Catalogue = {
    # Campaigns
    "no_campaign": (
        "There is no campaign in this folder.\nType: ledger init NAME (or try: ledger demo)",
        "このフォルダにはキャンペーンがありません。\nledger init 名前 で作成します（お試しは ledger demo）。",
    ),
    "which_campaign": (
        "There are several campaigns here: {names}.\nChoose one, for example: ledger use {first:q}",
        "キャンペーンが複数あります：{names}。\nledger use {first:q} のように選んでください。",
    ),
    "no_such_campaign": (
        'There is no campaign "{typed}".\nSee what is here: ledger use',
        "キャンペーン「{typed}」はありません。\nledger use で一覧できます。",
    ),
    "bad_campaign_name": (
        '"{typed}" cannot be a file\'s name on every system.\nUse up to {limit} letters, digits, spaces or hyphens.',
        "「{typed}」はファイル名に使えません。\n記号を避け、{limit}文字以内にしてください。",
    ),
    "already_exists": (
        "{path} exists, and is never overwritten.\nChoose another name.",
        "{path} はすでにあります。上書きはしません。\n別の名前にしてください。",
    ),
    "not_a_campaign": (
        "{path} is not a campaign.\nName a .ledger file; to play on a JSON Lines export, type: ledger restore FILE NAME",
        "{path} はキャンペーンのファイルではありません。\n.ledger を指定してください。JSON Lines からは ledger restore ファイル 名前 で復元します。",
    ),
    "newer_file": (
        "{path} was written by a newer version.\nUpgrade campaign-ledger.",
        "{path} は新しいバージョンで書かれています。\ncampaign-ledger を更新してください。",
    ),
    "foreign_trigger": (
        "{path} holds SQL that ledger did not put there, which could swallow or alter entries.\nAsk for a JSON Lines export, and restore that.",
        "{path} には、記録を消したり変えたりしうる見知らぬSQLが含まれています。\nJSON Lines の書き出しを受け取り、ledger restore で復元してください。",
    ),
    "damaged_file": (
        "{path} is damaged ({reason}), and was left as it is.\nRestore a backup or an export: ledger restore FILE NAME",
        "{path} は壊れています（{reason}）。ファイルには手を付けていません。\nledger restore ファイル 名前 でバックアップから復元してください。",
    ),
    "damaged_entry": (
        "The log is damaged or altered at entry {entry}, and was left as it is.\nType: ledger audit",
        "記録{entry}が壊れているか、書き換えられています。ファイルには手を付けていません。\nledger audit で確認してください。",
    ),
    "locked": (
        "{path} is locked by another program, so nothing was written.\nClose that program, or let it finish, and try again.",
        "{path} は別のプログラムが使用中のため、何も書き込んでいません。\nそのプログラムを閉じるか終了を待って、やり直してください。",
    ),
    "disk_full": (
        "The disk that holds {path} is full, so nothing was written.\nFree some space, and try again.",
        "{path} のディスクに空きがなく、何も書き込んでいません。\n空きを作ってやり直してください。",
    ),
    "disk_error": (
        "The disk would not read or write {path} ({reason}), so nothing was written.\nCheck that it is connected and has space.",
        "{path} を読み書きできず（{reason}）、何も書き込んでいません。\nディスクの接続と空き容量を確認してください。",
    ),
    "read_only": (
        "{path} or its folder is read-only, so nothing was written.\nAllow writing, or copy it elsewhere.",
        "{path} かそのフォルダが読み取り専用のため、何も書き込んでいません。\n書き込みを許可するか、別の場所にコピーしてください。",
    ),
    "cannot_open": (
        "{path} cannot be opened, or its folder is read-only.\nCheck the name and the permissions.",
        "{path} を開けないか、フォルダが読み取り専用です。\n名前とアクセス権を確認してください。",
    ),
    "batch_lost": (
        "A write in this batch failed, so none of it was stored.\nFix the cause, and run it again.",
        "一括処理の途中で書き込みに失敗したため、何も保存していません。\n原因を直してやり直してください。",
    ),
    "no_such_file": (
        "There is no file {path}.\nCheck the name and the folder.",
        "ファイル {path} がありません。\n名前とフォルダを確認してください。",
    ),
    "file_error": (
        "{path} cannot be used: {reason}.\nCheck the permissions and the free space.",
        "{path} を使えません：{reason}。\nアクセス権と空き容量を確認してください。",
    ),
    # Coming in
    "file_too_large": (
        "{path} is over {limit} MB, unpacked.\nSplit it up.",
        "{path} は展開後の大きさが{limit}MBを超えています。\n分割してください。",
    ),
    "not_text": (
        "{path} is not text.\nSave it as UTF-8.",
        "{path} はテキストとして読めません。\nUTF-8で保存してください。",
    ),
    "unknown_format": (
        "{path} is not a world, a chat log or a character, and it has no header row with a name column.\nHead a roster's first column: name (or 名前)",
        "{path} は世界ファイル・チャットログ・キャラクターのどれでもなく、名前の列を持つ見出し行もありません。\n名簿には「名前」の列を設けてください。",
    ),
    "bad_toml": (
        '{path} is not valid TOML: {reason}.\nText needs plain "quotes", and so does a Japanese key.',
        '{path} はTOMLとして読めません：{reason}。\n文字列と日本語のキーは半角の " で囲んでください。',
    ),
    "not_rows": (
        "{section} must be a list of rows.\nBegin each with: [[{section}]]",
        "{section} は行の並びでなければなりません。\n一件ごとに [[{section}]] で始めてください。",
    ),
    "not_a_table": (
        "{key} must be a table.\nBegin it with: [{key}]",
        "{key} は表でなければなりません。\n[{key}] で始めてください。",
    ),
    "row_without_name": (
        '{section:word} number {row} has no {key}.\nGive it one: {key} = "…"',
        '{row}件目の{section:word}に {key} がありません。\n{key} = "…" を書いてください。',
    ),
    "in_row": ('In {section:word} "{name}"«, key {key}»: {cause}', "{section:word}「{name}」«の {key}»：{cause}"),
    "in_cell": ("Row {row}«, column {column}»: {cause}", "{row}行目«、列 {column}»：{cause}"),
    "value_required": ("{key} is needed.\nFill it in.", "{key} は必須です。\n値を入れてください。"),
    "name_twice": (
        "this name comes twice.\nKeep one row, or rename one.",
        "同じ名前が二回あります。\n一行にまとめるか、名前を変えてください。",
    ),
    "column_twice": (
        "another column has the same meaning.\nKeep one.",
        "同じ意味の列がほかにあります。\n一つにしてください。",
    ),
    "cell_without_header": (
        "this cell has no header.\nAdd one, or put quotes around a value that holds the separator.",
        "このセルには見出しがありません。\n見出しを付けるか、区切り文字を含む値を引用符で囲んでください。",
    ),
    "bad_csv": (
        "Line {row} is not valid CSV: {reason}.\nLook for a stray quote.",
        "{row}行目がCSVとして読めません：{reason}。\n引用符の対応を確認してください。",
    ),
    "which_roster": (
        "These columns could list any of: {names}.\nSay which, for example: --as npc",
        "この見出しでは種類を特定できません：{names}。\n--as npc のように指定してください。",
    ),
    "columns_ignored": (
        "Not imported, having no place on the sheet: {names}",
        "対応する項目がないため取り込んでいません：{names}",
    ),
    "bad_character": (
        "{path} is not a CCFOLIA character: {reason}.\nPaste what CCFOLIA copies into a .json file, unchanged.",
        "{path} はココフォリアの駒データではありません：{reason}。\nクリップボードの内容をそのまま .json ファイルに貼り付けてください。",
    ),
    "no_messages": (
        "{path} holds no chat messages.\nUse CCFOLIA's HTML log, or Udonarium's saved room.",
        "{path} に発言が見つかりません。\nココフォリアのHTMLログか、ユドナリウムの保存データを指定してください。",
    ),
    "not_a_room": (
        "{path} is a zip with no chat.xml.\nUse Udonarium's saved room. Save a spreadsheet as CSV first.",
        "{path} は chat.xml を含まないzipです。\nユドナリウムの保存データを指定してください。表計算のファイルはCSVで保存します。",
    ),
    "bad_room": (
        "{path} cannot be read as an Udonarium room: {reason}.\nSave the room again.",
        "{path} はユドナリウムの保存データとして読めません：{reason}。\n保存し直してください。",
    ),
    "restore_failed": (
        "{path} fails the audit, so nothing was restored: {problem}\nType: ledger audit {path:q}",
        "{path} は監査に通らないため、復元していません：{problem}\nledger audit {path:q} で確認できます。",
    ),
    # Going out
    "jsonl_is_whole": (
        "JSON Lines is always the whole log, since part of a chain cannot be checked.\nLeave out --session and --battle.",
        "JSON Lines は常に全記録です（一部だけでは検証できません）。\n--session と --battle をはずしてください。",
    ),
    "needs_output_file": (
        "A SQLite export needs a file.\nAdd: -o FILE.db",
        "SQLite の書き出しにはファイル名が必要です。\n-o ファイル名.db を付けてください。",
    ),
    "would_overwrite_campaign": (
        "{path} is a campaign's file name, which an export never takes.\nChoose another name.",
        "{path} はキャンペーンのファイル名で、書き出し先にはできません。\n別の名前にしてください。",
    ),
    "not_a_plain_file": (
        "{path} is a folder or a device.\nName a file, or leave out -o.",
        "{path} はフォルダまたはデバイスです。\nファイル名を指定するか、-o をはずしてください。",
    ),
}
