"""What the command line says for itself."""

from ledger.language import Catalogue

_HELP = ("\nSee: ledger «{command} »--help", "\n参照：ledger «{command} »--help")

SENTENCES: Catalogue = {
    "about": (
        "A game master's log of every roll, card and decision, which can be audited, rewound and exported.",
        "ダイス、カード、裁定をすべて記録し、監査・巻き戻し・書き出しができるGMのための台帳です。",
    ),
    "task_begin": ("Campaigns", "キャンペーン"),
    "task_table": ("At the table", "卓で使う"),
    "task_dispute": ("Explain, correct, prove", "説明・訂正・証明"),
    "task_share": ("Sharing and set-up", "共有と設定"),
    "group_session": ("Begin and list play sessions.", "セッションの開始と一覧。"),
    "group_dice": (
        "At the prompt or in a script, switch between real and generated dice.",
        "プロンプトやスクリプトで、実物のダイスと自動のダイスを切り替えます。",
    ),
    "group_dispute": ("Put a complaint and its verdict on the record.", "異議とその裁定の記録。"),
    "help_everywhere": ("On every command", "すべてのコマンドで使えるオプション"),
    "help_writing": ("On every command that writes", "書き込むコマンドに共通のオプション"),
    "help_examples": ("Examples", "例"),
    "help_more": ("For options and examples, type: ledger COMMAND --help", "オプションと例：ledger コマンド --help"),
    # Wrong usage
    "no_such_command": (
        'There is no command "{typed}".« Did you mean: {names}?»' + _HELP[0],
        "「{typed}」というコマンドはありません。«候補：{names}»" + _HELP[1],
    ),
    "no_such_option": (
        "There is no option {option} here.« Did you mean: {names}?»" + _HELP[0],
        "ここでは {option} は使えません。«候補：{names}»" + _HELP[1],
    ),
    "option_misused": (
        "{option} lacks its value, or has one that it does not take." + _HELP[0],
        "{option} の値が足りないか、余分です。" + _HELP[1],
    ),
    "option_in_text": (
        '"{typed}" looks like the option {option}, so it was not taken as text, and nothing was written.\nIf you meant it and this command has it, type it as a word of its own: {option}\nFor text, reword it, or at the prompt put quotes around the whole.',
        "「{typed}」はオプション {option} の打ち間違いかもしれないため、何も書き込んでいません。\nオプションなら、前後を空白（シェルでは半角）で区切って {option} と入力してください。\n本文なら言い換えるか、プロンプトでは全体を引用符で囲みます。",
    ),
    "option_repeated": (
        "{option} is given twice, and one would be lost.\nGive it once.",
        "{option} が2回指定されており、片方が失われます。\n一つにまとめてください。",
    ),
    "value_missing": ("{name} is missing." + _HELP[0], "{name:placeholder}を指定してください。" + _HELP[1]),
    "value_not_a_number": (
        '{name} takes a whole number, not "{typed}". A name with spaces needs quotes.' + _HELP[0],
        "{name:placeholder}には整数を指定してください（「{typed}」）。空白を含む名前は引用符で囲みます。" + _HELP[1],
    ),
    "words_left_over": (
        "Too many words: {words}. A name or text with spaces needs quotes.«{remark:if}\nTo add a remark, put it after --note: --note {remark:q}»"
        + _HELP[0],
        "余分な語があります：{words}。空白を含む名前や文は引用符で囲んでください。«{remark:if}\n理由やメモは --note の後ろに続けます：--note {remark:q}»"
        + _HELP[1],
    ),
    "no_such_language": (
        'There is no language "{typed}".\nType: --lang en, or --lang ja',
        "「{typed}」という言語には対応していません。\n--lang ja または --lang en を指定してください。",
    ),
    "open_quote": (
        "A quote is never closed.\nClose it, or put the other kind of quotes around the whole word.",
        "引用符が閉じていません。\n閉じるか、語の全体をもう一方の引用符で囲んでください。",
    ),
    "bad_key_value": (
        '"{typed}" is not KEY=VALUE.\nType, for example: hp=40 abilities=body:2,luck:1',
        "「{typed}」は キー=値 の形ではありません。\n例：hp=40 体力=2 運=1",
    ),
    "name_as_key": (
        "{name} is the name here, and `{key}=` cannot change it.\nLeave `{key}=` out.",
        "名前は{name}と指定済みで、{key}= では変更できません。\n{key}= をはずしてください。",
    ),
    "nested_interface": (
        "`{command}` cannot be started from here.\nType the commands themselves.",
        "ここから {command} は実行できません。\nコマンドをそのまま入力してください。",
    ),
    "only_at_the_prompt": (
        "`{command}` is for the lines that follow it, and here none do.\nType it within `ledger play`, or in a script.",
        "{command} は後に続く行のためのコマンドです。\nledger play の中か、スクリプトで使ってください。",
    ),
    "not_for_this_seat": (
        "`{words}` is not open to this seat.\nAsk the GM.",
        "{words} はこの席からは使えません。\nGMに頼んでください。",
    ),
    "only_at_the_machine": (
        "`{words}` works only on the machine that holds the campaign, since it uses that machine's files.\nType it there.",
        "{words} は端末のファイルを使うため、キャンペーンのある端末でしか実行できません。\nその端末で入力してください。",
    ),
    "not_your_move": (
        "That move is not yours to make«: you play {names}».\nA battle between two PCs, and its terms, are the GM's to set. To see yours, type: moves",
        "その行動はこの席からはできません«（担当：{names}）»。\nPC同士の戦闘の開始や条件はGMが決めます。選べる行動は moves で確認できます。",
    ),
    "stale_move": (
        "Play moved on before that arrived, so nothing was done.\nLook at how things stand, and choose again.",
        "その操作が届く前に状況が変わったため、何も実行していません。\nいまの状況を見て、選び直してください。",
    ),
    "no_answer": (
        "No dice were given, so nothing was written.\nType the command again.",
        "出目の入力がなかったため、何も書き込んでいません。\nもう一度入力してください。",
    ),
    # The process
    "interrupted": (
        "Interrupted. No entry is half written; to see the last, type: ledger log",
        "中断しました。書きかけの記録はありません。最後の記録は ledger log で確認できます。",
    ),
    "output_failed": (
        "The output could not be written: {reason}.« Entry {entry} was stored all the same.»",
        "出力できませんでした：{reason}。«記録{entry}は保存済みです。»",
    ),
    "unexpected": (
        "Something unexpected stopped this command: {reason}\nType `ledger audit`. If it passes, this is a bug: LEDGER_DEBUG=1 shows where.",
        "予期しない理由でコマンドが止まりました：{reason}\nledger audit に合格するなら不具合です。LEDGER_DEBUG=1 で詳細を表示します。",
    ),
    "script_stopped": ("Stopped at line {line}: {text}", "{line}行目で停止しました：{text}"),
    # Results
    "campaign_made": (
        "Made {path}. Next, type: «{name:if}ledger use {name:q}»«{name:unless}ledger status»",
        "{path} を作成しました。次は：«{name:if}ledger use {name:q}»«{name:unless}ledger status»",
    ),
    "campaigns_here": (
        "Campaigns here: «{names}»«{names:unless}none».« In use: {chosen}.»",
        "キャンペーン：«{names}»«{names:unless}なし»。«使用中：{chosen}。»",
    ),
    "campaign_chosen": ("Commands in this folder now mean {name}.", "このフォルダでは{name}を使います。"),
    "missing_listed": (
        "Written on this machine, but no longer in the file:{lost:lines}\nTo put them back, type: ledger merge\nOr, to go on without them, on the record: ledger missing --yes",
        "この端末で書いたのに、ファイルから消えている記録：{lost:lines}\n消えた記録を戻すには：ledger merge\n消えたことを記録に残して続けるには：ledger missing --yes",
    ),
    "missing_none": (
        "Nothing that this machine wrote is missing from the file.",
        "この端末で書いた記録は、すべてファイルにあります。",
    ),
    "missing_warning": (
        "Warning: this file lacks entries that were written on this machine ({count}). Type: ledger missing",
        "注意：この端末で書いた記録{count}件がファイルから消えています。ledger missing で確認してください。",
    ),
    "also_a_name": (
        "For the {kind:word} of that name, type: ledger show {name:q}",
        "同じ名前の{kind:word}を見るには：ledger show {name:q}",
    ),
    "backed_up": ("Copied to {path}.", "{path} に複製しました。"),
    "restored": (
        "Audited and restored {entry} entries.\nIf you serve this copy, any page that has seen a later entry will raise its alarm, since the log was cut. Tell the players first.",
        "記録{entry}件を監査し、復元しました。\nこれで卓を開くと、記録{entry}より先を見ていたページには「記録が消された」という警告が出ます。先にプレイヤーへ伝えてください。",
    ),
    "rebuilt": ("Rebuilt the snapshots from {entry} entries.", "記録{entry}件からスナップショットを作り直しました。"),
    "exported": ("Wrote {path}.", "{path} に書き出しました。"),
    "checkpoint_word": ("{checkpoint}", "{checkpoint}"),
    "nothing_new": (
        "{path} holds nothing new, so nothing was written.",
        "{path} に新しい内容はなく、何も書き込んでいません。",
    ),
    "chat_secrets": ("Secret messages, sealed: {count}.", "シークレットの発言{count}件を非公開で取り込みました。"),
    "preview_only": (
        "This is a preview, and nothing was written.« To write it, add {option}.»",
        "プレビューです。何も書き込んでいません。«書き込むには {option:typed} を付けます。»",
    ),
    "demo_done": (
        "\nThe campaign is {path}, and its chronicle is {markdown}.\nLook around with: ledger -c {name:q} log\nOpen it as a live table with: ledger -c {name:q} serve\nFor a seat at that table: ledger -c {name:q} invite Mika\nStart your own with: ledger init NAME",
        "\nキャンペーンは {path}、リプレイは {markdown} です。\n中を見るには：ledger -c {name:q} log\nライブ卓としてブラウザで開くには：ledger -c {name:q} serve\nその卓にプレイヤーとして入るには：ledger -c {name:q} invite ミカ\n自分の卓を始めるには：ledger init 名前",
    ),
    # The prompt
    "play_welcome": (
        "Type a command, or dice such as 2d6+3>=9. Tab completes; `help` lists; `quit` leaves.",
        "コマンドか、2d6+3>=9 のようなダイス式を入力してください。Tabで補完、「ヘルプ」で一覧、「終了」で終わります。",
    ),
    "play_interrupted": ("Cancelled. To leave, type: quit", "中止しました。終えるには「終了」と入力します。"),
    "dice_real": (
        "Nothing will be generated: each die and card comes from the table.",
        "これ以降、ダイスとカードは実物の出目を入力します。",
    ),
    "dice_auto": ("Dice and cards will be generated.", "これ以降、ダイスとカードは自動で生成します。"),
    "status_line_wait": ("«{battle} »{what}« (+{more} waiting)»", "«{battle} »{what}«（ほか{more}件）»"),
    "status_line_real": ("real dice", "実物のダイス"),
    # Rulings
}
