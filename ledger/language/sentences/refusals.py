"""Refusals that belong to neither game. The first line is the cause, and the rest is what to do."""

from ledger.language import Catalogue

_EXAMPLES = ("\nExamples: 2d6+3>=9, 4d6kh3, 3b6>=4, choice[a,b]", "\n例：2d6+3>=9、4d6kh3、3b6>=4、choice[a,b]")

SENTENCES: Catalogue = {
    "can_force": ('To override this, add: --force "the reason"', '特例として通すには --force "理由" を付けます。'),
    # Names and values
    "near_miss": (
        'Unknown {what:word}: "{typed}".\nDid you mean: {names}?',
        "{what:word}「{typed}」は見つかりません。\n候補：{names}",
    ),
    "unknown_name": (
        'Unknown {what:word}: "{typed}".\nChoose from: {names}« and {more} more».',
        "{what:word}「{typed}」は見つかりません。\n選べるもの：{names}«、ほか{more}件»",
    ),
    "none_defined": (
        'Unknown {what:word}: "{typed}". There are none to choose from yet.\nTo add world data, see: ledger add --help',
        "{what:word}「{typed}」は見つかりません。まだ何も登録されていません。\n追加の方法：ledger add --help",
    ),
    "unclear_word": (
        'It is not clear whether the {what:word} "{typed}" counts as {word:word} under the rules.\nIf it does, write just "{word:word}". If not, it can be forced in, and has no effect.',
        "{what:word}「{typed}」をルール上の{word:word}として扱うかどうか、判断できません。\n扱うなら「{word:word}」とだけ書いてください。扱わないなら、特例として効果なしで登録できます。",
    ),
    "namesakes": (
        "Several share that name.\nType one of: {names:q}",
        "同じ名前が複数あります。\n次のいずれかで指定してください：{names:q}",
    ),
    "nobody_named": (
        "No name was given.\nType names such as: A,B",
        "名前がありません。\nアヤ,レン のように指定してください。",
    ),
    "named_twice": (
        "{who} is named twice.\nName each only once.",
        "{who}が2回指定されています。\n一人につき1回だけ指定してください。",
    ),
    "key_twice": ("{key} is given twice.\nGive it once.", "{key} が2回指定されています。\n一つにしてください。"),
    "name_taken": (
        'The name "{name}" is taken.\nChoose another.',
        "「{name}」という名前はすでにあります。\n別の名前にしてください。",
    ),
    "already_called": (
        "It is called {name} already.\nGive another name.",
        "すでに「{name}」という名前です。\n別の名前を指定してください。",
    ),
    "use_rename": (
        "`adjust` does not change a name.\nType: ledger rename OLD NEW",
        "adjust では名前を変更できません。\n次のように入力してください：ledger rename 今の名前 新しい名前",
    ),
    "not_a_name": (
        "A {what:word} goes by its number, which is no name.\nChange its values with `add`.",
        "{what:word}は番号で決まるため、改名できません。\n値は add で変更できます。",
    ),
    "in_use": (
        "{name} is in use, and was not removed:{uses:lines}«\n  … and {more} more»\nFinish those battles, or change those values with `adjust`, `add` or `party`.",
        "「{name}」は使用中のため、削除していません：{uses:lines}«\n  …ほか{more}件»\n戦闘なら終了させ、値なら adjust・add・party で変更してから削除してください。",
    ),
    "used_by": ("{kind:word}« {name}»« ({fields:word})»", "{kind:record}«「{name}」»«の{fields:word}»"),
    "bad_name": (
        '"{typed}" cannot be a name.\nA name is 1 to {limit} characters on one line.',
        "「{typed}」は名前にできません。\n名前は改行のない1～{limit}文字です。",
    ),
    "not_a_number": (
        '"{typed}" is not a whole number.\nType digits, such as 12.',
        "「{typed}」は整数ではありません。\n12 のように入力してください。",
    ),
    "out_of_range": (
        "{what:word}: {value} is out of range.\nGive a number from {low} to {high}.",
        "{what:word}に{value}は指定できません。\n{low}～{high}で指定してください。",
    ),
    "text_required": ("The text is empty.\nType some words.", "本文が空です。\n内容を入力してください。"),
    "text_too_long": (
        "The text is longer than {limit} characters.\nSplit it up.",
        "本文が{limit}文字を超えています。\n分けて入力してください。",
    ),
    "list_too_long": (
        "A list has more than {limit} items.\nShorten it.",
        "リストの項目が{limit}個を超えています。\n減らしてください。",
    ),
    "bad_text": (
        "The text holds bytes that are not characters.\nSet the terminal to UTF-8, and type it again.",
        "文字として読めないバイトが含まれています。\n端末をUTF-8にして入力し直してください。",
    ),
    "reason_required": (
        '--force needs a reason.\nType: --force "the reason"',
        '--force には理由が必要です。\n--force "理由" と入力してください。',
    ),
    "invisible_challenge": (
        "The challenge holds a character that cannot be seen ({code}), which would change the dice unnoticed.\nType it again in plain words, with no emoji.",
        "合言葉に見えない文字（{code}）が含まれており、気づかないうちに出目が変わってしまいます。\n絵文字を使わず、普通の文字で入力し直してください。",
    ),
    "bad_time": (
        '"{typed}" is not a time that can be read for certain.\nWrite it as "12/1 21:30", "2027/1/5 21:00" or 2027-01-05T21:00+09:00',
        '「{typed}」は日時として読めません。\n次のように書いてください："12/1 21:30"、"2027/1/5 21:00"、2027-01-05T21:00+09:00',
    ),
    "future_time": (
        '"{typed}" is in the future: it is now {now:time}.\nIf the time is in another zone, add its offset, such as +09:00.',
        "「{typed}」は未来の日時です（現在 {now:time}）。\n別のタイムゾーンなら +09:00 のように時差を付けてください。",
    ),
    "posted_twice": (
        "Entry {entry} is this same command from {source}, so the post would count twice.\nSee it: ledger show {entry}",
        "記録{entry}が同じ出典（{source}）の同じコマンドで、二重入力になります。\nledger show {entry} で確認できます。",
    ),
    "dated_too_early": (
        "This is dated {when:time}, but {battle} already has entry {entry}, of {time:time}.\n«{old:unless}If the post was missed, put it in its place»«To move entry {old}, void it, and put it in again», with its --when: ledger amend {entry} --insert COMMAND",
        "日時が{when:time}ですが、戦闘{battle}にはそれより後（{time:time}）の記録{entry}がすでにあります。\n«{old:unless}入力漏れなら»«記録{old}を動かすには void で無効にしてから»、--when を付けてその前に挿入します：ledger amend {entry} --insert コマンド",
    ),
    "dated_before_opening": (
        "This is dated {when:time}, but {battle} only opened at {time:time}.\nCheck this time, or correct that one: ledger amend {entry} --when TIME",
        "日時が{when:time}ですが、戦闘{battle}の開始は{time:time}です。\nこの日時を確認するか、開始の日時を訂正してください：ledger amend {entry} --when 日時",
    ),
    "dated_too_late": (
        "This is dated {when:time}, but would stand before entry {entry} of {battle}, of {time:time}.\nCheck the time, or put it in later: ledger show {battle}",
        "日時が{when:time}ですが、この位置では、もっと早い記録{entry}（戦闘{battle}、{time:time}）より前になってしまいます。\n日時か挿入する位置を確認してください：ledger show {battle}",
    ),
    "bad_edit": (
        '"{typed}" is not a change that applies here. A name with spaces needs quotes.\nType changes such as: hp=12 mp-=3 jobs+=priest items.Salve+=2',
        "「{typed}」は、この対象への変更として読み取れません。空白を含む名前は引用符で囲みます。\n例：HP=12 MP-=3 職業+=司祭 所持品.傷薬+=2",
    ),
    "bad_value": (
        '"{typed}" is not a valid value« for {key}».\nIt must be {expected}.',
        "「{typed}」は«{key:word}の»値にできません。\n指定できる値：{expected}",
    ),
    "expects_number": ("a whole number from {low} to {high}", "{low}～{high}の整数"),
    "expects_one_of": ("one of {values}", "{values}のいずれか"),
    "expects_table": ("a table of names, each with {each}", "名前ごとに{each}を書いた表"),
    "expects_list": ("a list, each {each}", "{each}のリスト"),
    "expects_yes_no": ("true or false", "true または false"),
    "expects_text": ("text", "文字列"),
    # Dice and cards
    "needs_dice": (
        "Too few dice: next comes {count}D{sides} for {purpose:word}« ({who})».\n"
        "Add the faces to --dice, or keep these until the rest are posted with --hold.",
        "出目が足りません。次は«{who}の»{purpose:word}（{count}D{sides}）です。\n"
        "--dice に書き足すか、残りが投稿されるまで --hold で保留してください。",
    ),
    "needs_cards": (
        "Too few cards for {purpose:word}: {count} more« ({holders})».\n"
        "Typed dice need typed cards. Give one for each, in order: --cards H7,S,joker",
        "{purpose:word}のカードがあと{count}枚足りません«（{holders}）»。\n"
        "出目を入力するときはカードも順に入力します：--cards H7,S,joker",
    ),
    "no_such_face": (
        "A D{sides} has no face {face}; this die is for {purpose:word}« ({who})».\nType each die's face, from 1 to {sides}, and not their total.",
        "«{who}の»{purpose:word}はD{sides}で、{face}の目はありません。\n合計ではなく、出目を一つずつ1～{sides}で入力してください。",
    ),
    "empty_place": (
        '"{typed}" leaves a place empty, but dice and cards are taken in the rules\' order.\nWait for the earlier one, then enter them together.',
        "「{typed}」は途中が抜けています。ダイスとカードはルールの順にしか入力できません。\n先の出目がそろってから、まとめて入力してください。",
    ),
    "dice_left_over": (
        "Too many dice: nothing uses {faces}.\nTake them off the end of the dice.",
        "出目が多すぎます。{faces}が余ります。\n末尾から取り除いてください。",
    ),
    "cards_left_over": (
        "Too many cards: {cards:cards} would be left when the dice are rolled.\nTake them off the end of --cards.",
        "カードが多すぎます。ダイスを振る時点で{cards:cards}が余ります。\n--cards の末尾から取り除いてください。",
    ),
    "bad_card": (
        '"{typed}" is not a card.\nType cards such as: H7, SK, ♥7, H, joker',
        "「{typed}」はカードとして読めません。\n例：H7、SK、♥7、ハート7、H、ジョーカー",
    ),
    "card_too_often": (
        "{card:cards} comes {count} times, but the pack holds {limit}.\nCheck the cards, or the ruling: ledger ruling decks",
        "{card:cards}が{count}枚ありますが、山には{limit}枚しかありません。\nカードか組数を確認してください：ledger ruling decks",
    ),
    "pack_too_small": (
        "{count} cards are needed, but the pack holds {limit}.\nType: ledger ruling decks 2",
        "カードが{count}枚必要ですが、山は{limit}枚です。\nledger ruling decks 2 で2組にできます。",
    ),
    "held_for_another": (
        "The held dice are for {purpose:word}« ({who})», which this command would not roll.\n"
        "Finish as `ledger status` shows, or drop the holding entry with: ledger void N",
        "保留中の出目は«{who}の»{purpose:word}に使うもので、このコマンドでは使えません。\n"
        "ledger status に表示されるコマンドで続きを入力するか、ledger void 番号 で保留を無効にしてください。",
    ),
    "dice_are_held": (
        "Entry {entry} holds dice that this would throw away.\nFinish it with: ledger {command:command}\nOr drop it: ledger void {entry}",
        "記録{entry}で保留中の出目が捨てられてしまいます。\n先に完了する：ledger {command:command}\n保留をやめる：ledger void {entry}",
    ),
    "other_purpose": (
        "{change}\nGive the dice anew.",
        "{change}\n出目を指定し直してください。",
    ),
    # Notation
    "bad_expression": (
        'Cannot read "{rest}"« after "{read}"». A comment comes after a space, and does not begin with a sign.'
        + _EXAMPLES[0],
        "«「{read}」の後の»「{rest}」が読めません。コメントは空白の後に、演算記号以外で書き始めてください。"
        + _EXAMPLES[1],
    ),
    "dice_missing": (
        '"{words}" does not begin with dice.\nPut the dice first, and any comment after a space, as in: 2d6+3 climbing',
        "「{words}」の先頭にダイス式がありません。\n「2d6+3 崖のぼり」のように、ダイス式、空白、コメントの順に書いてください。",
    ),
    "expression_cut_short": (
        '"{expression}" stops short. In a shell, put quotes around > < and *.' + _EXAMPLES[0],
        "「{expression}」は途中で終わっています。シェルでは > < * を含む式を引用符で囲みます。" + _EXAMPLES[1],
    ),
    "foreign_notation": (
        '"{expression}" is not BCDice\'s notation, and other tools disagree on it.\nType what you mean: {spellings}',
        "「{expression}」はBCDiceの記法ではなく、ツールによって意味が異なります。\n意図に合うものを入力してください：{spellings}",
    ),
    "stray_keep": (
        'A space cuts off the keep or drop of "{expression}".\nType it as one word, such as 4d6kh3.',
        "「{expression}」のキープ・ドロップ指定が空白で切れています。\n4d6kh3 のように続けて入力してください。",
    ),
    "dice_in_comment": (
        '"{rest}" looks like more of the roll, but after "{expression}" it would only be a comment.\nJoin them with + - * or /, or roll each by itself. To keep it as a comment, begin it with a word.',
        "「{rest}」はロールの続きに見えますが、「{expression}」の後ではコメントになってしまいます。\n+ - * / でつなぐか、別々に振ってください。コメントなら、言葉で始めてください。",
    ),
    "no_dice": (
        '"{expression}" has no dice.\nFor arithmetic, type: "C({expression})"',
        '「{expression}」にはダイスがありません。\n計算は "C({expression})" と入力します。',
    ),
    "dice_not_allowed": (
        '"{expression}" has dice, where only a number can stand.\nRoll it first, then type the number.',
        "「{expression}」の位置にはダイスを置けません。\n先に振ってから、その数を入力してください。",
    ),
    "dice_count": (
        "{count} dice cannot be rolled.\nRoll 1 to {limit} at a time.",
        "ダイスを{count}個は振れません。\n一度に振れるのは1～{limit}個です。",
    ),
    "dice_sides": (
        "This die cannot have {sides} sides.\nUse 1 to {limit}.",
        "{sides}面のダイスは使えません。\n面数は1～{limit}です。",
    ),
    "negative_keep": (
        "{count} dice cannot be kept or dropped.\nUse 0 or more.",
        "{count}個をキープ・ドロップすることはできません。\n0以上にしてください。",
    ),
    "too_many_dice": (
        "This takes more than {limit} dice.\nRoll fewer.",
        "ダイスが{limit}個を超えます。\n数を減らしてください。",
    ),
    "too_nested": (
        "Brackets and signs go more than {limit} deep.\nSimplify the expression.",
        "括弧や符号の入れ子が{limit}段を超えています。\n式を簡単にしてください。",
    ),
    "expression_too_long": (
        "The expression is longer than {limit} characters.\nSplit it up.",
        "式が{limit}文字を超えています。\n分けて振ってください。",
    ),
    "division_by_zero": (
        '"{expression}" divides by zero.\nUse another divisor.',
        "「{expression}」は0で割ることになります。\n割る数を変えてください。",
    ),
    "threshold_required": (
        '"{expression}" does not say which faces are rolled again.\nAdd a threshold, such as: {expression}[6]',
        "「{expression}」には振り足しの条件がありません。\n{expression}[6] のように指定してください。",
    ),
    "endless_roll": (
        'Every face of "{expression}" meets {condition}, so it would never stop.\nUse a threshold that some face misses.',
        "「{expression}」はどの出目も{condition}を満たすため、振り足しが終わりません。\n条件を見直してください。",
    ),
    "one_tally": (
        '"{expression}" tallies several kinds of dice.\nTally one kind at a time.',
        "「{expression}」は種類の違うダイスをまとめて集計しています。\n1種類ずつ集計してください。",
    ),
    "repeat_count": (
        "A roll cannot be repeated {count} times.\nUse 1 to {limit}.",
        "{count}回は繰り返せません。\n回数は1～{limit}です。",
    ),
    "repeat_nested": (
        "A repeat cannot hold another repeat.\nMultiply the two counts.",
        "繰り返しは重ねられません。\n回数を一つにまとめてください。",
    ),
    "repeat_what": (
        "There is nothing to repeat.\nType it as: x3 2d6",
        "繰り返すコマンドがありません。\nx3 2d6 のように入力します。",
    ),
    "bad_choice": (
        "A choice needs two or more items, or an ascending range, in matching brackets.\nExamples: choice[a,b], choice(1-6), choice a b",
        "choice には、対応する括弧の中に二つ以上の項目か、昇順の範囲が必要です。\n例：choice[a,b]、choice(1-6)、choice a b",
    ),
    "choice_count": (
        "{count} cannot be chosen from {limit} items.\nChoose 1 to {limit}.",
        "{limit}項目から{count}個は選べません。\n1～{limit}個にしてください。",
    ),
    "too_many_choices": (
        "A choice has more than {limit} items.\nFor a number, roll a die such as 1d1000.",
        "項目が{limit}個を超えています。\n数値なら 1d1000 のように振ってください。",
    ),
    "odds_too_large": (
        "This has too many outcomes to count exactly.\nUse fewer or smaller dice.",
        "組み合わせが多すぎて厳密に計算できません。\nダイスの数か面数を減らしてください。",
    ),
    "odds_unsupported": (
        "Odds are for sums, keep and drop, and counted successes.\nExamples: 2d6>=7, 4d6kh3, 5b6>=4",
        "確率を計算できるのは、加算ロール、キープ・ドロップ、成功数です。\n例：2d6>=7、4d6kh3、5b6>=4",
    ),
    # Secrets and disputes
    "cannot_be_secret": (
        "Only a roll, a draw, a check or a note can be secret.\nLeave out --secret.",
        "シークレットにできるのはロール、ドロー、判定、メモだけです。\n--secret をはずしてください。",
    ),
    "secret_options": (
        "A secret cannot be held or take a challenge: its dice do not come from the key chain.\nLeave out --hold and --challenge.",
        "シークレットには --hold と --challenge を使えません。\nはずして入力してください。",
    ),
    "not_secret": (
        "Entry {entry} holds no secret.\nTo find one, type: ledger log --kind secret",
        "記録{entry}はシークレットではありません。\n一覧：ledger log --kind secret",
    ),
    "secret_withheld": (
        "This copy does not hold the secret of entry {entry}.\nReveal it from the GM's own file.",
        "このコピーには記録{entry}のシークレットがありません。\nGMのファイルから公開してください。",
    ),
    "already_revealed": (
        "Entry {entry} has been revealed already.\nType: ledger show {entry}",
        "記録{entry}は公開済みです。\nledger show {entry} で表示できます。",
    ),
    "already_disputed": (
        'Entry {entry} is disputed already.\nType: ledger dispute resolve {entry} "the verdict"',
        '記録{entry}にはすでに異議が出ています。\nledger dispute resolve {entry} "裁定" で裁定を残せます。',
    ),
    "not_disputed": (
        'Entry {entry} has no open dispute.« These have: {open}.»\nTo open one, type: ledger dispute open {entry} "the complaint"',
        '記録{entry}に未解決の異議はありません。«異議のある記録：{open}。»\nledger dispute open {entry} "内容" で申し立てます。',
    ),
    "bad_checkpoint": (
        '"{typed}" is not a checkpoint.\nPaste the whole word that `ledger checkpoint` printed.',
        "「{typed}」はチェックポイントではありません。\nledger checkpoint が表示した文字列をそのまま貼り付けてください。",
    ),
    # Time travel
    "no_such_entry": (
        "There is no entry {entry}: they run from 1 to {last}.\nType: ledger log",
        "記録{entry}はありません（1～{last}）。\nledger log で確認できます。",
    ),
    "no_such_battle": (
        'There is no battle "{battle}".« They run from b1 to b{last}.»\nType: ledger status',
        "戦闘「{battle}」はありません。«b1～b{last}があります。»\nledger status で確認できます。",
    ),
    "battle_not_counted": (
        "Every entry of {battle} has been undone or voided.\nType: ledger log --battle {battle}",
        "戦闘{battle}の記録はすべて取り消されています。\nledger log --battle {battle} で確認できます。",
    ),
    "no_such_session": (
        "There is no session {number}: they run from 1 to {last}.\nLeave out --session for all of them.",
        "セッション{number}はありません（1～{last}）。\n--session をはずすと、すべてのセッションが対象になります。",
    ),
    "nothing_to_undo": (
        "There is nothing to undo.\nType: ledger log",
        "取り消せる記録がありません。\nledger log で確認できます。",
    ),
    "nothing_to_redo": (
        "There is nothing to redo: it follows an undo, and new play ends it.\nTo take back a rewind or an amendment, type: ledger undo",
        "復元できる記録がありません。redo は undo の直後にだけ使えます。\n巻き戻しや訂正は ledger undo で取り消せます。",
    ),
    "already_there": (
        "Entry {entry} is the last one.\nTo go back one step, type: ledger undo",
        "記録{entry}は最新の記録です。\n一つ戻すには ledger undo を使います。",
    ),
    "lasting_entry": (
        "Entry {entry} is part of the record itself, which only moves forward.\nCorrect a value with `ledger adjust`, or add a `ledger note`.",
        "記録{entry}は公正さの証明にかかわるため、変更できません。\n値は ledger adjust で修正し、補足は ledger note で残してください。",
    ),
    "correction_entry": (
        "Entry {entry} is itself an undo, rewind or amendment.\nAmend the entry that it concerns, or type: ledger undo",
        "記録{entry}は、それ自体が取り消し・巻き戻し・訂正です。\n対象の記録を訂正するか、ledger undo を使ってください。",
    ),
    "entry_not_counted": (
        "Entry {entry} no longer counts.\nType: ledger show {entry}",
        "記録{entry}はすでに無効です。\nledger show {entry} で確認できます。",
    ),
    "amend_secret": (
        "Entry {entry} is sealed, and cannot be amended.\nType: ledger void {entry}",
        "記録{entry}はシークレットのため、訂正できません。\nledger void {entry} で無効にできます。",
    ),
    "cannot_amend_to": (
        "An amendment can only put an open move of the game in place.\nGive a command such as: duel attack Aya --dice 17",
        "訂正に使えるのは、シークレットでないゲーム上の行動だけです。\n例：duel attack アヤ --dice 17",
    ),
    "amends_nothing": (
        "That would leave entry {entry} as it is.\nGive new --dice, --cards or --when, or a whole new command.",
        "それでは記録{entry}は変わりません。\n新しい --dice、--cards、--when、またはコマンド全体を指定してください。",
    ),
    "insert_what": (
        "--insert needs the command that was missed.\nType it as: ledger amend 12 --insert siege declare Aya",
        "--insert には入力漏れのコマンドが必要です。\n例：ledger amend 12 --insert siege declare アヤ",
    ),
    "not_a_later_entry": (
        "Not among the moves that count after entry {entry}: {entries}.\nSettle only the entries listed as conflicts.",
        "記録{entries}は、記録{entry}より後の有効な行動ではありません。\n競合として表示された記録だけを指定してください。",
    ),
    "bad_request": (
        "A request has a value of the wrong type: {reason}\nSee its class's annotations.",
        "リクエストの値の型が違います：{reason}\nクラスの型注釈を確認してください。",
    ),
    "newer_command": (
        "The log holds `{command}` from a newer version, which this one cannot decide again.\nUpgrade campaign-ledger.",
        "新しいバージョンのコマンド（{command}）の記録があり、このバージョンでは判定し直せません。\ncampaign-ledger を更新してください。",
    ),
}
