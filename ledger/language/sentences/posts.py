"""Pasted results and times, and rosters that go out as tables."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    # Results
    "wrong_die": (
        "That {face} was rolled on a D{rolled}, but the die for {purpose:word}« ({who})» is a D{sides}.\nPaste the result of a D{sides}.",
        "出目{face}はD{rolled}の結果ですが、«{who}の»{purpose:word}に必要なのはD{sides}です。\nD{sides}の結果を貼り付けてください。",
    ),
    "total_only": (
        '"{typed}" gives a total, and does not say which faces came up.\nPaste a result that lists them, such as 7[3,4], or type the faces alone.',
        "「{typed}」は合計だけで、個々の出目がわかりません。\n7[3,4] のように出目の並んだ結果を貼るか、出目だけを入力してください。",
    ),
    "result_disagrees": (
        'In "{typed}", the faces do not fit the dice or the total.\nCopy the result again, or type the faces alone.',
        "「{typed}」は、出目がダイスの数や合計と合いません。\n結果をコピーし直すか、出目だけを入力してください。",
    ),
    "no_result": (
        '"{typed}" has no result that can be read for certain.\nPaste one such as (1D100) ＞ 64 or 1d100=64, or type the faces alone.',
        "「{typed}」からはダイスの結果を読み取れません。\n(1D100) ＞ 64 や 1d100=64 のような結果を貼るか、出目だけを入力してください。",
    ),
    "stray_number": (
        "The {number} beside the pasted result may be a face, or part of a comment.\nSet it off with commas if it is a face, and otherwise take it out.",
        "結果の前後にある「{number}」が、出目なのかコメントなのか判断できません。\n出目ならカンマで区切り、そうでなければ削除してください。",
    ),
    # Times
    "time_understood": ('"{typed}" was taken as {when:time}.', "「{typed}」は{when:time}として扱います。"),
    "no_such_date": (
        '"{typed}" is no day of the calendar.\nThe month comes before the day: 12/1 is 1 December.',
        "「{typed}」は存在しない日付です。\n12/1 のように月、日の順で書いてください。",
    ),
    "no_such_time": (
        '"{typed}" is no time of day.\nHours run to {last}, or to 12 with AM or PM. Minutes and seconds run to 59.',
        "「{typed}」は存在しない時刻です。\n時は{last}まで（午前・午後を付けるなら12まで）、分と秒は59までです。",
    ),
    "unclear_date": (
        '"{typed}" could be any of {dates}.\nPut the year first, with four digits.',
        "「{typed}」は {dates} のどれにも読めます。\n4桁の年から書いてください。",
    ),
    "wrong_weekday": (
        '"{typed}" names the wrong day of the week: {date} is a {weekday:word}.\nCheck the date, or add its year.',
        "「{typed}」は曜日が合いません。{date} は{weekday:word}です。\n日付を確かめるか、年を付けてください。",
    ),
    "word.weekday_0": ("Monday", "月曜日"),
    "word.weekday_1": ("Tuesday", "火曜日"),
    "word.weekday_2": ("Wednesday", "水曜日"),
    "word.weekday_3": ("Thursday", "木曜日"),
    "word.weekday_4": ("Friday", "金曜日"),
    "word.weekday_5": ("Saturday", "土曜日"),
    "word.weekday_6": ("Sunday", "日曜日"),
    # Rosters
    "roster_stamp": ("{noun:word} (entry {entry}, {digest})", "{noun:word}名（記録{entry}、{digest}）"),
    "npcs_apart": (
        "The NPCs are a table of their own: add --npcs.",
        "NPCは別の表になります。--npcs を付けてください。",
    ),
    "roster_exists": (
        "{path} exists already.\nChoose another name, or add --overwrite.",
        "{path} はすでにあります。\n別の名前にするか、--overwrite を付けてください。",
    ),
    "roster_format_needed": (
        "The ending of {path} is not that of a roster.\nEnd the name with .csv, .md or .wiki, or with .txt and add --format.",
        "{path} の拡張子では形式がわかりません。\n.csv、.md、.wiki のいずれかにするか、.txt にして --format を付けてください。",
    ),
    "second_table": (
        "Another table begins at line {row}.\nPut each in a file of its own.",
        "{row}行目から別の表が始まっています。\n表ごとにファイルを分けてください。",
    ),
}
