"""What the live table says: at the terminal, to bots, and on the page."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    # At the terminal
    "invitation.player": (
        "The link for {name}«, who plays {characters}»«{characters:unless}, who has no character yet». Send it to them alone:",
        "{name}さん用のリンクです（担当：«{characters}»«{characters:unless}まだなし»）。本人にだけ送ってください：",
    ),
    "invitation.gm": (
        "The link for «{name}, as »a GM. Whoever has it can see secrets and change anything:",
        "«{name}さんの»GM用のリンクです。持っている人はシークレットの閲覧も記録の訂正もできます：",
    ),
    "invitation.watcher": ("The link for watchers, or a shared screen:", "観戦者・共有画面用のリンクです："),
    "only_on_this_machine": (
        "This address works on this machine alone. For phones, serve with --lan or --url, and then print the link again.",
        "このアドレスはこの端末でしか開けません。スマートフォンで使うには、--lan か --url を付けて卓を開いてから、リンクを表示し直してください。",
    ),
    "table_open": (
        "\nThe table is open. For a player's own link: ledger «-c {campaign:q} »invite PLAYER\nFor yours: ledger «-c {campaign:q} »invite --gm",
        "\n卓を開きました。プレイヤー用のリンク：ledger «-c {campaign:q} »invite プレイヤー名\nGM用のリンク：ledger «-c {campaign:q} »invite --gm",
    ),
    "link_revoked": (
        "The link no longer works ({role:word}«: {name}»).",
        "リンクを無効にしました（{role:word}«：{name}»）。",
    ),
    "links_listed": (
        "«{count:unless}Nobody has a link yet. »To print one, type: ledger invite PLAYER",
        "«{count:unless}リンクはまだありません。»リンクを表示するには：ledger invite プレイヤー名",
    ),
    "whose_link": (
        "A link is for one player, a GM or the watchers.\nGive one of: a player's name, --gm, --watch",
        "リンクはプレイヤー一人、GM、観戦者のいずれかのものです。\nプレイヤー名、--gm、--watch のどれか一つを指定してください。",
    ),
    "no_such_player": (
        'There is no player called "{typed}".« The players are: {names}.»\nTo give a character its player, type: ledger adjust {character:q} player={typed:q}',
        "「{typed}」というプレイヤーはいません。«登録済み：{names}。»\nキャラクターの担当を決めるには：ledger adjust {character:q} player={typed:q}",
    ),
    "is_a_character": (
        "{who} is a character, whose player is {player}.\nType: ledger invite {player:q}",
        "{who}はキャラクターで、プレイヤーは{player}さんです。\n入力例：ledger invite {player:q}",
    ),
    "no_such_link": (
        "There is no such link ({role:word}«: {name}»).\nTo see who has one, type: ledger invite",
        "そのリンクはありません（{role:word}«：{name}»）。\n発行済みの一覧：ledger invite",
    ),
    "bad_url": (
        '"{typed}" is not an address that a link can begin with.\nType, for example: --url https://table.example.org',
        "「{typed}」はリンクのアドレスとして使えません。\n例：--url https://table.example.org",
    ),
    "port_taken": (
        "Port {port} is in use, perhaps by a table that is open already.\nClose that one, or choose another with --port.",
        "ポート{port}は使用中です。すでに卓を開いているのかもしれません。\nそちらを閉じるか、--port で別の番号を指定してください。",
    ),
    "cannot_listen": (
        "Port {port} cannot be opened: {reason}.\nChoose another with --port.",
        "ポート{port}を開けません：{reason}。\n--port で別の番号を指定してください。",
    ),
    "server_stopped": (
        "The table has stopped unexpectedly.\nType `ledger audit`, and then serve it again.",
        "卓が予期せず停止しました。\nledger audit を実行してから、開き直してください。",
    ),
    "no_witness_here": (
        "Not witnessed: no player has the page open.",
        "立会いなし：ページを開いているプレイヤーがいません。",
    ),
    "no_witness_answered": (
        "Not witnessed: no answer came in time from {names}, whose screen may be asleep.",
        "立会いなし：{names}さんのページから応答がありません。画面がスリープしているのかもしれません。",
    ),
    "word.port": ("port", "ポート番号"),
    # To whoever calls
    "foreign_address": (
        "This table does not answer to that address.\nIf it is a tunnel or a proxy, the GM must name it: ledger serve --url URL",
        "この卓はそのアドレスでは開けません。\nトンネルやプロキシを使うときは、GMが指定してください：ledger serve --url URL",
    ),
    "no_seat": (
        "This link is not valid, or has been revoked.\nAsk the GM for a new one.",
        "このリンクは無効か、取り消されています。\nGMに新しいリンクをもらってください。",
    ),
    "has_retired": (
        "You have retired, so this link only watches.\nTo play again, ask the GM.",
        "引退済みのため、このリンクは観戦専用です。\n復帰するにはGMに頼んでください。",
    ),
    "bad_answer": (
        "The answer could not be read: {reason}\nSend a JSON object with the announcement's `entry` and `key`, your `device`, and 32 lower-case hexadecimal digits as `bits`.",
        "応答を読めません：{reason}\n予告の entry と key、自分の device、小文字の16進数32桁の bits を持つJSONオブジェクトを送ってください。",
    ),
    "bad_after": (
        "`after` is not an entry's number.\nGive the last one that you have, or 0.",
        "after が記録の番号ではありません。\n手元にある最後の記録の番号か、0を指定してください。",
    ),
    "not_awaited": (
        "No roll is waiting for that answer.\nAnswer an announcement within two seconds, with its `entry` and `key`.",
        "その応答を待っているロールはありません。\n予告の entry と key を付けて、2秒以内に応答してください。",
    ),
    "only_players_witness": (
        "Only a player's seat can be a witness.\nAsk the GM for a player's link.",
        "立会人になれるのはプレイヤーの席だけです。\nGMにプレイヤー用のリンクをもらってください。",
    ),
    "bad_order": (
        "The request could not be read: {reason}\nSend a JSON object with `line`, and if you like `after` and `id`.",
        "リクエストを読めません：{reason}\nline（必要なら after と id）を持つJSONオブジェクトを送ってください。",
    ),
    "too_large": (
        "The request is over {limit} bytes.\nSend less.",
        "リクエストが{limit}バイトを超えています。\n短くしてください。",
    ),
    "too_fast": (
        "That is too many requests at once, so this one was not carried out.\nWait a second, and try again.",
        "操作が続きすぎたため、実行していません。\n少し待ってからやり直してください。",
    ),
    "too_long_from_afar": (
        "An export of more than {limit} entries is not sent over the network.\nAsk for less with --session or --battle, or export it on the machine that holds the campaign.",
        "記録が{limit}件を超える書き出しは、ネットワーク越しには送れません。\n--session や --battle で絞るか、キャンペーンのある端末で書き出してください。",
    ),
    "another_campaign": (
        "{path} now holds another campaign than the one being served.\nPut the right file back, or serve it afresh.",
        "{path} が別のキャンペーンに置き換わっています。\n元のファイルに戻すか、卓を開き直してください。",
    ),
    "table_trouble": (
        "The GM's machine could not read or write the campaign.\nTry again, and tell the GM if it goes on.",
        "GMの端末でキャンペーンを読み書きできませんでした。\nやり直しても続くようなら、GMに伝えてください。",
    ),
    "table_closing": (
        "The table is closing.\nTry again once the GM has opened it.",
        "卓を閉じています。\nGMが卓を開いてから、やり直してください。",
    ),
    # The page
    "veiled.changed": (
        "{name}: the figures are the GM's while the fight is on",
        "{name}：戦闘中のため数値は伏せています",
    ),
    "veiled.adjusted": ("The GM adjusts {name}.", "GMが{name}を修正。"),
    "fold_players": ("Who plays whom", "プレイヤーと担当"),
    "moment_since": ("Waiting since …", "…から待っています"),
    "moment_deadline": ("Deadline: …", "期限：…"),
    "cannot_draw": ("This part could not be drawn ({code}).", "この部分を表示できませんでした（{code}）。"),
    "tab_title.yours": ("● Your move – {campaign}", "● あなたの番です – {campaign}"),
    "tab_title.wanted": ("○ You can join in – {campaign}", "○ 募集中 – {campaign}"),
    "tab_title.idle": ("{campaign}", "{campaign}"),
    "turn.yours": ("Your move", "あなたの番です"),
    "turn.wanted": ("You can join in", "参加できる募集があります"),
    "turn.idle": ("Nothing waits on you", "いま必要な行動はありません"),
    "no_characters": (
        "You have no character yet. Ask the GM.",
        "担当のキャラクターがまだいません。GMに頼んでください。",
    ),
    "no_moves_here": ("Nothing, just now.", "いまはありません。"),
    "moves_for": ("Move for {who}", "{who}の代わりに行動"),
    "moves_for_others": ("Move for another character", "ほかのキャラクターの行動"),
    "moves_together": ("Together", "協力して行動"),
    "more_moves": ("Other moves", "その他の行動"),
    "offer_verdict": ("Settle the dispute over entry {entry}", "記録{entry}への異議を裁定する"),
    "offer_undo": ("Undo this entry", "この記録を取り消す"),
    "page_name": ("Campaign Ledger", "キャンペーン台帳"),
    "page_session": ("Session {number}«: {title}»", "セッション{number}«「{title}」»"),
    "page_seat.gm": ("«{name}, »GM", "«{name}・»GM"),
    "page_seat.player": ("{name}", "{name}"),
    "page_seat.watcher": ("«{name}: retired, and watching»«{name:unless}Watching»", "«{name}（引退済み）・»観戦中"),
    "page_other_language": ("日本語", "English"),
    "page_sections": ("Sections", "ページ内の移動"),
    "page_moves": ("Move", "行動"),
    "page_board": ("Table", "戦況"),
    "page_world": ("Sheets", "資料"),
    "page_dice": ("Dice", "ダイス"),
    "page_story": ("Story", "記録"),
    "page_story_title": ("The story so far", "これまでの記録"),
    "page_older": ("Older entries", "以前の記録を表示"),
    "page_explain": ("Explain entry {entry}", "記録{entry}の詳細"),
    "page_connecting": ("Connecting…", "接続しています…"),
    "page_offline": (
        "No connection. Trying again: one tap will wait, and be sent when it is back.",
        "接続が切れました。つなぎ直しています。操作は一つだけ保留し、つながり次第送ります。",
    ),
    "page_no_socket": (
        "The table answers, but its live connection does not get through. A proxy on the way must pass WebSockets.",
        "卓には届いていますが、常時接続が通りません。途中のプロキシがWebSocketを通す必要があります。",
    ),
    "page_crowded": (
        "Too many pages are open on this link. Trying again.",
        "このリンクで開いているページが多すぎます。空くのを待っています。",
    ),
    "page_troubled": (
        "The GM's machine cannot read the campaign just now.",
        "GMの端末でキャンペーンを読めなくなっています。",
    ),
    "page_no_link": (
        "To join, open the whole link that the GM sent you.",
        "GMから届いたリンクを、最後まで含めて開いてください。",
    ),
    "page_needs_script": ("This page needs JavaScript.", "このページにはJavaScriptが必要です。"),
    "page_alarm": (
        "Something is wrong with the dice or the story. See what",
        "出目か記録に問題が見つかりました。詳しく見る",
    ),
    "page_advice": (
        "Show this screen to the group, and send them your receipts. With those and the log, anyone can check it for themselves.",
        "この画面をみんなに見せ、控えを保存して送ってください。控えと記録があれば、誰でも自分で確かめられます。",
    ),
    "page_save_receipts": ("Save my receipts", "控えを保存"),
    "page_save_log": ("Save the log", "記録を保存"),
    "page_check_all": ("Check from the beginning", "最初から検証"),
    "page_meanings": ("What does this mean?", "どういう意味？"),
    "page_own_receipt": (
        "This device witnessed it, and has the receipt.",
        "このロールにはこの端末が立ち会っており、控えもあります。",
    ),
    "page_receipts_are": (
        "Receipts are this browser's own notes of what it saw, and the only proof that it was the witness. They go if its data is cleared or the table's address changes, so save them now and then. The GM serves this page: for a second opinion, open both files in the offline checker, which anyone can make with: ledger checker",
        "控えは、このブラウザが見届けた内容のメモで、立会いの唯一の証拠です。ブラウザのデータを消したり卓のアドレスが変わったりすると失われるので、ときどき保存してください。このページを配信しているのはGMです。念のため確かめたいときは、2つのファイルをオフラインの検証ページ（ledger checker で誰でも作れます）で開いてください。",
    ),
    "page_disputed": ("disputed", "異議あり"),
    "page_close": ("Close", "閉じる"),
    "page_cancel": ("Not now", "やめる"),
    "page_reason": (
        "Why is an outsider doing this? It goes on the record.",
        "他陣営・無所属のPCが加わる理由（記録に残ります）",
    ),
    "page_choose": ("Choose…", "選ぶ…"),
    "page_nobody": ("nobody", "なし"),
    "page_sheet": ("Sheet", "シート"),
    "page_apply": ("Write it", "この内容で書き込む"),
    "page_afresh": ("Preview it with play afresh from #{entry}", "#{entry} から振り直す場合を確認"),
    "page_preview": ("If written, it would read:", "書き込むと次のようになります："),
    "page_own_sheets": ("Your characters", "自分のキャラクター"),
    "page_lands": ("The map and rosters", "勢力図と名簿"),
    "page_entry_title": ("Entry {entry}", "記録{entry}"),
    "page_as_command": ("As a command", "コマンド"),
    "page_entry": ("One entry, explained", "記録の詳細"),
    "page_amend": ("Correct its dice", "出目を訂正する"),
    "page_amend_label": ("The right faces, such as 3,5", "正しい出目（例：3,5）"),
    "page_amend_send": ("Preview", "確認"),
    "page_roll": ("Roll", "振る"),
    "page_roll_label": ("Dice, and any comment", "ダイス式とコメント"),
    "page_roll_example": ("2d6+3>=9 climbing", "2d6+3>=9 崖のぼり"),
    "page_draw": ("Draw a card", "カードを引く"),
    "page_say": ("Say", "話す"),
    "page_speaker": ("Speaker", "話し手"),
    "page_say_label": ("«{who}»«{who:unless}Your character» says…", "«{who}の»せりふ"),
    "page_narrate": ("Narrate", "描写"),
    "page_narrate_label": ("What happens…", "出来事や情景"),
    "page_run": ("Run", "実行"),
    "page_command_label": ("A command, or: help", "コマンド（一覧は help）"),
    "page_compose": ("Free rolls and talk", "フリーダイスとせりふ"),
    "page_compose_gm": ("Command line", "コマンド入力"),
    "page_show_secret": ("Show the secret, on this screen only", "シークレットをこの画面にだけ表示"),
    "page_dispute": ("Dispute this entry", "この記録に異議を申し立てる"),
    "page_dispute_label": ("What is wrong with it?", "どこが違いますか"),
    "page_dispute_send": ("Put it on the record", "異議を記録する"),
    "page_resolve": ("Give the verdict", "異議を裁定する"),
    "page_resolve_label": ("The verdict", "裁定の内容"),
    "page_resolve_send": ("Put it on the record", "裁定を記録する"),
}
