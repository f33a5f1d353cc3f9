"""Named rolls and random tables, a session's title, and a roster's memos."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "word.table": ("table", "ランダム表"),
    "word.rows": ("rows", "内容"),
    "word.expression": ("dice", "ダイス式"),
    "word.table_total": ("total", "出目"),
    "word.table_result": ("result", "結果"),
    "word.sheet_value": ("sheet value", "シートの値"),
    "word.stat_max_hp": ("max HP", "最大HP"),
    "word.stat_max_mp": ("max MP", "最大MP"),
    "rolled_for": (
        "«{who}: »«{roll} »{text}{success:verdict}«  [{values}]»«  (dropped {dropped})»«  {comment}»",
        "«{who}：»«{roll} »{text}«　［{values}］»«（除外した出目 {dropped}）»«　{comment}»",
    ),
    "sheet_value": ("{key:stat} {amount}« = {terms:sum}»", "{key:stat} {amount}« = {terms:sum}»"),
    "table_rolled": (
        "«{who}: »{table} {text} ＞ {result}«  {comment}»",
        "«{who}：»{table} {text} ＞ {result}«　{comment}»",
    ),
    "rolling": ("«{who}: »«{name} »{dice}", "«{who}：»«{name} »{dice}"),
    "rolling_count": ("How many {item}: {dice}", "{item}の個数：{dice}"),
    "gathered": ("{who} gathers {items:items}.", "{who}が{items:items}を採取。"),
    "session_titled": ("Session {number} is titled: {title}", "セッション{number}の題名を「{title}」に設定。"),
    "memos_are_public": (
        "Memos are part of the record, so the players can read them. For a secret, use: ledger note TEXT --secret",
        "メモは記録に入るため、プレイヤーも読めます。伏せたい内容は ledger note 本文 --secret で残してください。",
    ),
    "how_to_add.roll": (
        "To add it: ledger add roll {name:q} dice=2d6",
        "新しく登録するには：ledger add 登録ロール {name:q} ダイス=2d6",
    ),
    "how_to_add.table": (
        'To add it: ledger add table {name:q} dice=1d6 "rows=1-3: Sun; 4-6: Rain"',
        "新しく登録するには：ledger add ランダム表 {name:q} ダイス=1d6 内容=1-3：晴れ；4-6：雨",
    ),
    "more_moves_rolls": ("Named rolls", "登録ロール"),
    "offer.roll for": ("{roll}", "{roll}"),
    "offer.roll table": ("Roll on {table}", "「{table}」の表を振る"),
    # Refusals
    "roll_for_whom": (
        'This roll takes "{name}" from a sheet.\nSay whose: ledger roll {roll:q} --for WHO',
        "このロールはシートの「{name}」を使います。\n誰が振るかを指定してください：ledger roll {roll:q} --for 名前",
    ),
    "no_figures": (
        '{who} has no sheet with values such as "{name}".\nRoll for another character, or type the number.',
        "{who}には「{name}」のような数値を持つシートがありません。\n別のキャラクターを指定するか、数値を直接書いてください。",
    ),
    "figure_named": ("{key:stat}", "{key:stat}"),
    "no_such_figure": (
        'The sheet has no value called "{name}".\nChoose from: {values}.',
        "シートに「{name}」という値はありません。\n使える値：{values}",
    ),
    "value_in_comment": (
        'The value "{name}" stands after the dice, where it would be only a comment.\nJoin it to them with a sign, such as + or -.',
        "「{name}」がダイス式の後ろにあるため、ただのコメントになってしまいます。\n+ や - などの記号でダイス式につないでください。",
    ),
    "not_only_dice": (
        '"{typed}" holds more than dice.\nPut any comment in `description`. For a secret, add --secret when you roll.',
        "「{typed}」にダイス式以外のものが含まれています。\nコメントは「説明」に書いてください。シークレットダイスにするには、振るときに --secret を付けます。",
    ),
    "name_is_dice": (
        '"{name}" would be read as dice, so it could not be rolled by name.\nChoose a name that begins with a word and has no braces.',
        "「{name}」はダイス式として読まれるため、名前で振れません。\nダイス式で始まらず、波かっこを含まない名前にしてください。",
    ),
    "no_yield_table": (
        "There is no table here for anyone to roll on.\nName one with --table, or leave out --for.",
        "この場所には収穫を決めるランダム表がありません。\n--table で表を指定するか、--for をはずしてください。",
    ),
    "rests_and_gathers": (
        "{who} cannot both rest and gather.\nName them in only one of --rest and --for.",
        "{who}は休息と採取を同時にはできません。\n--rest と --for のどちらか一方だけに指定してください。",
    ),
    "not_table_dice": (
        '"{typed}" does not give a plain total.\nUse dice such as 1d6, 2d6, 1d100 or d66, with no target or comment.',
        "「{typed}」は合計だけを出すダイス式ではありません。\n1d6、2d6、1d100、d66 のように、目標値やコメントのない式にしてください。",
    ),
    "table_too_wide": (
        "{typed} has more than {limit} totals.\nUse fewer or smaller dice.",
        "{typed} の出目は{limit}通りを超えます。\nダイスの数か面数を減らしてください。",
    ),
    "bad_table_row": (
        '"{typed}" is not a row.\nWrite each as a total or a rising range, a colon and its text: 1-3: Sun; 4-5: Rain; 6: Storm',
        "「{typed}」は表の行として読めません。\n「1-3：晴れ；4-5：雨；6：嵐」のように、出目（範囲は小さい順）、コロン、結果の順に書いてください。",
    ),
    "table_row_count": (
        "There are {count} rows, but {dice} has {totals} totals.\nGive a row for each, or give the rows ranges: 1-3: Sun; 4-6: Rain",
        "行は{count}件ですが、{dice} の出目は{totals}通りです。\n行の数を合わせるか、「1-3：晴れ；4-6：雨」のように範囲を付けてください。",
    ),
    "table_impossible": (
        "The row {span} has {total}, which {dice} never gives.\nChange the range or the dice.",
        "{span}の行にある{total}は、{dice} では出ません。\n範囲かダイス式を直してください。",
    ),
    "table_overlap": (
        "The rows {first} and {second} both hold {total}.\nGive each total one row.",
        "{first}の行と{second}の行が、どちらも{total}を含んでいます。\n範囲が重ならないようにしてください。",
    ),
    "table_gap": (
        "No row holds {span}, which {dice} can give.\nAdd a row, or widen one.",
        "{dice} で出る{span}に当たる行がありません。\n行を足すか、範囲を広げてください。",
    ),
    "table_needs_dice": (
        "These ranges do not say which dice are rolled.\nAdd them, as in dice=2d6.",
        "この範囲だけでは、振るダイスが決まりません。\nダイス=2d6 のように指定してください。",
    ),
}
