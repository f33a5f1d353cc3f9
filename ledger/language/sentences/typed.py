"""Short names, numbered moves and other help with typing."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "several_names": (
        '"{typed}" fits several names: {names}« and {more} more».\nType more of the one that you mean.',
        "「{typed}」に当てはまる名前が複数あります：{names}«、ほか{more}件»\n一つに決まるところまで入力してください。",
    ),
    "nothing_numbered": (
        "No moves are numbered, so {number} means nothing.\nTo list them, type: moves\nTo roll, type dice, such as 2d6.",
        "番号つきの行動が表示されていないため、{number}は選べません。\n「行動」と入力すると一覧します。ダイスは 2d6 のように入力してください。",
    ),
    "no_such_number": (
        "No move has the number {number}.\nChoose one that is shown, or to list them all, type: moves",
        "{number}番の行動はありません。\n表示されている番号から選ぶか、「行動」と入力して一覧してください。",
    ),
    "stale_number": (
        "Play has moved on since {number} was offered, so nothing was done.\nTo number the moves afresh, type: moves",
        "{number}番を表示したあとに状況が変わったため、何も実行していません。\n「行動」と入力して、一覧し直してください。",
    ),
    "list_gave_way": (
        "The list that had a {number} is out of date, so nothing was done.\nThe numbers are now those at the foot of the screen. Choose again.",
        "先ほどの一覧の{number}番はもう使えないため、何も実行していません。\nこれ以降は画面の下の番号になります。選び直してください。",
    ),
    "who_needs_it": (
        "Someone else needs it more, so nothing was done.\nSay who it is for:{forms:lines}",
        "ほかに必要としている仲間がいるため、何も実行していません。\n対象をつけて入力してください：{forms:lines}",
    ),
    "target_form": ("{number} {word}  {who}", "{number} {word}  {who}"),
    "patient": (
        "{name} HP {hp}/{max_hp} MP {mp}/{max_mp}« ({ailments})»",
        "{name} HP {hp}/{max_hp} MP {mp}/{max_mp}«（{ailments}）»",
    ),
    "how_much_silver": (
        "No amount of silver was given.\nPut it after the word: {typed} 5",
        "銀貨の枚数がありません。\n「{typed} 5」のように続けてください。",
    ),
    "remark_as_name": (
        "{cause}\nTo say what it is for, put that after --note, in quotes: --note {words:q}",
        "{cause}\n理由を書くときは --note の後ろに続けます：--note {words:q}",
    ),
    "help_common": (
        "For the options that commands share, type: help options",
        "共通のオプションは「ヘルプ オプション」で表示します。",
    ),
    "speaker_as_typed": (
        'The speaker was recorded as "{typed}". If you meant {name}, type `ledger undo` and give the whole name.',
        "話し手は「{typed}」のまま記録しました。{name}のことなら、ledger undo のあと名前を省略せずに入力してください。",
    ),
    "help_in_a_fight": ("In a fight", "戦闘中"),
    "help_first_more": (
        "Dice such as 2d6+3>=9 roll, and in a fight a number makes that move.\nFor more, type: help attack, help encounter, help all. For lists: show places",
        "2d6+3>=9 のような式でダイスを振り、戦闘中は番号で行動を選べます。\n説明は「ヘルプ 攻撃」「ヘルプ 戦闘」「ヘルプ すべて」、一覧は「表示 場所」など。",
    ),
    "status_line_renew": ("Enter: new numbers", "Enterで番号を更新"),
    "status_line_players": ("players' dice", "PLは実物のダイス"),
    "help_in_japanese": ("In Japanese: {words}", "日本語では：{words}"),
    "menu_attack": ("attack", "攻撃"),
    "menu_strong": ("strong({least}-{most}MP)", "強攻撃(MP{least}～{most})"),
    "menu_wait": ("wait", "待機"),
    "menu_flee": ("flee", "逃走"),
    "menu_enemies": ("the enemies' phase", "エネミーの手番"),
}
