"""Trouble with files: campaigns, worlds, rosters, logs and exports."""

from ledger.language import Catalogue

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
    "not_a_log": (
        "{path} is neither a campaign nor its JSON Lines export.\nName a .ledger file, or one made by: ledger export -o log.jsonl",
        "{path} は、キャンペーンのファイルでも JSON Lines で書き出したファイルでもありません。\n.ledger か、ledger export -o 記録.jsonl で書き出したファイルを指定してください。",
    ),
    "empty_log": (
        "{path} is empty, so its export or download may have been cut short.\nSave it again, from the page or with: ledger export -o log.jsonl",
        "{path} は空です。書き出しやダウンロードが途中で止まったのかもしれません。\nページから保存し直すか、ledger export -o 記録.jsonl で書き出し直してください。",
    ),
    "newer_file": (
        "{path} was written by a newer version.\nUpgrade campaign-ledger.",
        "{path} は新しいバージョンで書かれています。\ncampaign-ledger を更新してください。",
    ),
    "foreign_trigger": (
        "{path} holds SQL that ledger did not put there, which could swallow or alter entries.\nAsk for a JSON Lines export, and restore that.",
        "{path} には、記録を消したり変えたりするおそれのある、このプログラムのものではないSQLが含まれています。\nJSON Lines で書き出したファイルを受け取り、ledger restore で復元してください。",
    ),
    "damaged_file": (
        "{path} is damaged ({reason}), and was left as it is.\nRestore a backup or an export: ledger restore FILE NAME",
        "{path} は壊れています（{reason}）。ファイルには手を付けていません。\nledger restore ファイル 名前 でバックアップから復元してください。",
    ),
    "damaged_entry": (
        "The log is damaged or altered at entry {entry}, and was left as it is.\nType: ledger audit",
        "記録{entry}が壊れているか、書き換えられています。ファイルには手を付けていません。\nledger audit で確認してください。",
    ),
    "forged_snapshot": (
        "A snapshot in this file is not one that the log could give.\nType: ledger rebuild",
        "このファイルのスナップショットが記録と合いません。\nledger rebuild で作り直してください。",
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
    "replaced_meanwhile": (
        "{path} was replaced in the middle of this write, as by a sync, so nothing was written.\nLook at the new file (ledger log), and try again.",
        "書き込みの途中で {path} が置き換えられたため（同期など）、何も書き込んでいません。\nledger log で新しい内容を確認して、やり直してください。",
    ),
    "leftover_journal": (
        "{path} was left by a crash of an earlier file of this name, and would corrupt the new one.\nIf you moved that file, move this along with it; otherwise delete it. Or choose another name.",
        "{path} は同じ名前だった以前のファイルの書きかけで、新しいファイルを壊してしまいます。\n以前のファイルを移動したなら一緒に移動し、不要なら削除してください。別の名前でもかまいません。",
    ),
    "entries_missing": (
        "This file lacks entries that were written on this machine ({count}), as when a sync replaces it, so nothing was written:{lost:lines}«\n  … and {more} more»\nTo put them back, type: ledger merge\nOr, to go on without them, on the record: ledger missing --yes",
        "この端末で書いた記録{count}件がファイルから消えています（同期による置き換えなど）。何も書き込んでいません：{lost:lines}«\n  …ほか{more}件»\n消えた記録を戻すには：ledger merge\n消えたことを記録に残して続けるには：ledger missing --yes",
    ),
    "nothing_missing": (
        "Nothing that this machine wrote is missing from the file.\nGo on playing.",
        "この端末で書いた記録は、すべてファイルにあります。\nそのまま続けられます。",
    ),
    "not_remembered": (
        "Warning: {path} cannot be written, so this machine will not notice if a sync drops this entry.",
        "注意：{path} に書き込めないため、同期でこの記録が消えても検出できません。",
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
    "file_too_complex": (
        "{path} is over the limit of {limit} {what:word}, so it was not read.\nSplit it up, or save only the part that is needed.",
        "{path} は{what:word}が上限（{limit}）を超えているため、読み込んでいません。\n分割するか、必要な部分だけを保存してください。",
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
        "{section} の書き方が違います。\n1件ごとに [[{section}]] で始めてください。",
    ),
    "not_a_table": (
        "{key} must be a table.\nBegin it with: [{key}]",
        "{key} の書き方が違います。\n[{key}] で始めてください。",
    ),
    "row_without_name": (
        '{section:word} number {row} has no {key}.\nGive it one: {key} = "…"',
        '{row}件目の{section:word}に{key:word}がありません。\n{key} = "…" を書いてください。',
    ),
    "word.too_many_values": ("values", "値の数"),
    "word.too_many_levels": ("levels of nesting", "入れ子の深さ"),
    "word.too_many_lines": ("lines", "行数"),
    "word.too_many_rows": ("filled rows", "データの行数"),
    "word.too_many_columns": ("columns", "列数"),
    "word.too_many_headers": ("headed columns", "見出しの数"),
    "word.too_many_tags": ("tags", "タグの数"),
    "word.too_many_messages": ("messages", "発言の数"),
    "word.too_many_characters": ("characters in one message or tag", "一つの発言やタグの文字数"),
    "word.too_many_members": ("files in a zip", "zip内のファイル数"),
    "word.too_many_times": ("times its packed size", "展開後の大きさの倍率"),
    "word.too_many_tabs": ("tabs", "タブの数"),
    "in_row": ('In {section:word} "{name}"«, key {key}»: {cause}', "{section:word}「{name}」«の{key:word}»：{cause}"),
    "in_cell": ("Row {row}«, column {column}»: {cause}", "{row}行目«、列 {column}»：{cause}"),
    "value_required": ("{key} is needed.\nFill it in.", "{key:word}は必須です。\n値を入れてください。"),
    "name_twice": (
        "this name comes twice.\nKeep one row, or rename one.",
        "同じ名前が2回出てきます。\n1行にまとめるか、名前を変えてください。",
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
        "この見出しでは、何の名簿か判別できません（候補：{names:word}）。\n--as npc のように指定してください。",
    ),
    "columns_ignored": (
        "Not imported, having no place on the sheet: {names}",
        "対応する項目がないため取り込んでいません：{names}",
    ),
    "cells_outdated": (
        "This file has older values for {names}« and {more} more», which a later file replaced. They were left as they are; to go back to one, use `adjust`.",
        "{names}«ほか{more}件»には、後から取り込んだファイルより古い値があります。新しい値のままにしました。戻すには adjust を使います。",
    ),
    "respelt_in_roster": (
        "The row of {new} is that of {old} in all but its name, so it would add a second one.\nTo change the name, type: ledger rename {old:q} {new:q}",
        "「{new}」の行は名前以外が「{old}」と同じで、このままでは別人として追加されます。\n名前を直すには：ledger rename {old:q} {new:q}",
    ),
    "namesake_in_roster": (
        "There is a {what:word} called {name} already, with another {keys:word}, and this row would overwrite it.\nGive a namesake a name of its own. For the same one, use `adjust`.",
        "{keys:word}の違う{what:word}「{name}」がすでにいて、この行で上書きされてしまいます。\n別人なら名前を変えてください。移籍なら adjust を使います。",
    ),
    "roster_from_elsewhere": (
        "Another copy wrote this table, and it would take back what has happened here to {names}.\nImport it in the copy that wrote it, and `merge` that.",
        "この表は別のコピーから書き出されたもので、{names}の値が手元で進む前の状態に戻ってしまいます。\n書き出したコピーで取り込んでから、merge で統合してください。",
    ),
    "bad_character": (
        "{path} is not a CCFOLIA character: {reason}.\nPaste what CCFOLIA copies into a .json file, unchanged.",
        "{path} はココフォリアの駒データではありません：{reason}。\nクリップボードの内容をそのまま .json ファイルに貼り付けてください。",
    ),
    "no_messages": (
        "{path} holds no chat messages.\nUse CCFOLIA's HTML log, or Udonarium's saved room.",
        "{path} に発言が見つかりません。\nココフォリアのHTMLログか、ユドナリウムの保存データを指定してください。",
    ),
    "tabs_listed": (
        "Public tabs: «{public}»«{public:unless}none».« Sealed tabs: {sealed}. To publish one, import the log again with: --public-tab NAME»",
        "公開するタブ：«{public}»«{public:unless}なし»。«非公開のタブ：{sealed}。公開するには、--public-tab タブ名 を付けてもう一度取り込みます。»",
    ),
    "already_public": (
        "Warning: an earlier import published messages of these sealed tabs ({count}), and the log cannot forget them.",
        "注意：非公開のタブの発言のうち{count}件は以前の取り込みで公開済みで、記録から消すことはできません。",
    ),
    "no_such_tab": (
        'This log has no tab "{typed}", so nothing was imported.\nIts tabs are: {names}.',
        "このログに「{typed}」というタブはないため、何も取り込んでいません。\nタブ：{names}。",
    ),
    "tab_both_ways": (
        "The tab {name} is named as both public and secret.\nChoose one.",
        "タブ「{name}」が公開と非公開の両方に指定されています。\nどちらかにしてください。",
    ),
    "option_not_for_file": (
        "{option} does not apply to {path}.\nLeave it out.",
        "{option} は {path} には使えません。\nはずしてください。",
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
    "players_or_secrets": (
        "An export is for the players or holds the secrets, not both.\nGive one of --players and --secrets.",
        "プレイヤー向けとシークレット入りは同時に指定できません。\n--players か --secrets のどちらかにしてください。",
    ),
    "whose_export": (
        "This campaign has secrets, and a JSON Lines export may be a backup or for the players.\nAdd --players to leave them out, or --secrets to keep them.",
        "このキャンペーンにはシークレットがあり、JSON Lines がバックアップ用かプレイヤー向けか分かりません。\n除くなら --players、含めるなら --secrets を付けてください。",
    ),
    "would_overwrite": (
        "{path} exists, and holds something that this export would not.\nChoose another name, or add --overwrite.",
        "{path} はすでにあり、上書きすると今の内容が失われます。\n別の名前にするか、--overwrite を付けてください。",
    ),
    "unknown_extension": (
        "No export is a {extension} file.\nEnd the name with .md, .html, .jsonl or .db",
        "{extension} 形式では書き出せません。\nファイル名の末尾を .md、.html、.jsonl、.db のいずれかにしてください。",
    ),
    "wrong_extension": (
        "The ending of {path} does not fit the format {format}.\nChange it, or leave out --format.",
        "{path} の拡張子が形式（{format}）と合いません。\n拡張子を変えるか、--format をはずしてください。",
    ),
    "not_a_plain_file": (
        "{path} is a folder or a device.\nName a file, or leave out -o.",
        "{path} はフォルダまたはデバイスです。\nファイル名を指定するか、-o をはずしてください。",
    ),
}
