"""Conflicts and merges."""

from ledger.language import Catalogue, Style

SENTENCES: Catalogue = {
    "conflicts": (
        "Nothing was written, since «{entry:if}later entries would no longer fit»«{entry:unless}the copies conflict»:"
        "{told:lines}«\n  Others that fail only because of that: {followers}»«\n  Other conflicts: {others}»\n"
        "To drop them, and roll afresh from #{first} on the record, add --afresh.\n"
        "Or settle each: --drop {first}«{has_dice:if}, --dice-for {first}=3,5»«{has_cards:if}, --cards-for {first}=H7»."
        "«{entry:unless}\nIf it is your own entry N that is wrong: --drop here:N»"
        "«{may_be_order:if}\nIf their posts came first, have them merge your copy, and then merge theirs. That may keep every die.»",
        "«{entry:if}後の記録とつじつまが合わなくなる»«{entry:unless}二つのコピーの内容が食い違う»ため、何も書き込んでいません："
        "{told:lines}«\n  その影響で成り立たなくなる記録：{followers}»«\n  そのほかの競合：{others}»\n"
        "これらを無効にして #{first} から振り直すには、--afresh を付けます（元の出目は記録に残ります）。\n"
        "1件ずつ決めるなら：--drop {first}«{has_dice:if}、--dice-for {first}=3,5»«{has_cards:if}、--cards-for {first}=H7»"
        "«{entry:unless}\n手元の記録Nのほうが誤りなら：--drop here:N»"
        "«{may_be_order:if}\n相手の投稿のほうが先なら、まず相手にこちらのコピーを統合してもらい、その後で統合してください。出目を捨てずに済むことがあります。»",
    ),
    "would_read": ("#{entry} would now read:{events:lines}", "#{entry} は次のように変わります：{events:lines}"),
    "would_insert": ("The missed post, #{entry}, would read:{events:lines}", "挿入する #{entry}：{events:lines}"),
    "move_in_passing": ("“{events:brief}”«, dice {faces:faces}»", "「{events:brief}」«（出目{faces:faces}）»"),
    "would_go": ("#{entry} would no longer count.", "#{entry} は無効になります。"),
    "conflict_cause": (
        "#{entry} ({move}) would not fit: {refusal:cause}",
        "#{entry}{move}が成り立ちません：{refusal:cause}",
    ),
    "some_entries": ("{shown}« and {more} more»", "{shown}«、ほか{more}件»"),
    "misfit.needs_dice": (
        "It would now need {count}D{sides} for {purpose:word}« ({who})», which nobody rolled.",
        "«{who}の»{purpose:word}に{count}D{sides}が新たに必要になりますが、誰も振っていません。",
    ),
    "misfit.needs_cards": (
        "It would now need cards for {purpose:word}, which nobody drew.",
        "{purpose:word}のカードが新たに必要になりますが、誰も引いていません。",
    ),
    "misfit.dice_left_over": (
        "It would now be over before these of its dice: {faces}.",
        "途中で結果が決まるため、出目{faces:faces}が余ります。",
    ),
    "misfit.cards_left_over": (
        "It would now have no use for these of its cards: {cards:cards}.",
        "カード（{cards:cards}）を引く必要がなくなります。",
    ),
    "misfit.other_purpose": ("{change}", "{change}"),
    "other_draw.purpose": (
        "The rules would now call for {purpose:word}« ({who})», where it has {was:word}« ({roller})».",
        "ここで必要なのが、«{roller}の»{was:word}から«{who}の»{purpose:word}に変わります。",
    ),
    "other_draw.roller": (
        "The roll for {purpose:word} would now be {who}'s, and not {roller}'s.",
        "{purpose:word}を振るのが、{roller}から{who}に変わります。",
    ),
    "other_draw.dice": (
        "The roll for {purpose:word}« ({who})» would now be {after}, and not {before}.",
        "«{who}の»{purpose:word}に必要なダイスが、{before}から{after}に変わります。",
    ),
    "other_draw.decks": (
        "Its cards came from a pack with another number of decks.",
        "トランプの組数が、カードを引いたときと変わります。",
    ),
    "other_draw.more_cards": (
        "«{reasons}»«{reasons:unless}{names} would draw too», so it would need more cards: {count}.",
        "«{reasons}»«{reasons:unless}{names}もカードを引く»ため、カードがもう{count}枚必要です。",
    ),
    "other_draw.fewer_cards": (
        "«{reasons}»«{reasons:unless}{names} would no longer draw», so it would have cards left over: {count}.",
        "«{reasons}»«{reasons:unless}{names}がカードを引かなくなる»ため、カードが{count}枚余ります。",
    ),
    "other_draw.holders": (
        "The cards would now go to {after}, and not to {before}.",
        "カードを引く顔ぶれが「{before}」から「{after}」に変わります。",
    ),
    "merged": (
        "Merge of «{file}, which parted from this copy»«{file:unless}what a sync dropped» after entry {parted}. Moves: {moves}«; corrections: {corrections}»«; put in the order that it has them: {reordered}»«; undone or dropped, with their dice kept: {undone}».",
        "«{file} »«{file:unless}同期で消えた記録»を統合（記録{parted}の後で分岐）：行動{moves}件«、訂正{corrections}件»«、相手のコピーに合わせた並べ替え{reordered}件»«、取り消し済み・無効{undone}件（出目は記録に残ります）»。",
    ),
    "battles_renumbered": ("Its battles have other ids here: {pairs}.", "戦闘IDの付け替え：{pairs}。"),
    "entered_in_both": (
        "Entered in both copies, and counted once (there = here): {pairs}.",
        "両方に入力されていた投稿は1件として扱います（相手のコピー = 手元）：{pairs}。",
    ),
    "alike_in_both": (
        "Alike in both copies, and counted twice unless you --drop the first (there = here): {pairs}.",
        "両方に同じ内容の入力があり、別々の出来事として数えます。同じ投稿なら相手のコピーの番号を --drop してください（相手のコピー = 手元）：{pairs}。",
    ),
    "left_behind": (
        "Dropped from the other copy's moves:{moves:lines}",
        "相手のコピーの行動のうち、取り込まないもの：{moves:lines}",
    ),
    "overwrote": (
        "These replace a value or a name that this copy had set otherwise: {entries}.",
        "手元で変更済みの値や名前を上書きする記録：{entries}。",
    ),
    "came_out_otherwise": (
        "With the same dice, these come out otherwise than they did there: {entries}.",
        "同じ出目でも、相手のコピーとは結果が変わる記録：{entries}。",
    ),
    "merged_move": ("#{entry}« {battle}» {events}", "#{entry}« {battle}» {events}"),
    "merged_counted": ("… and {count} more moves.", "…ほか{count}件の行動。"),
    "heading_merged": ("Its moves", "統合した行動"),
    "standing_merged": ("From another copy, merged by entry {by}.", "記録{by}で別のコピーから統合。"),
    "trust_merged": ("Taken from another copy", "別のコピーからの統合"),
    "nothing_to_merge": (
        "«{file} has nothing»«{file:unless}Nothing was dropped» that this copy lacks. Nothing was written.",
        "«{file} に、»取り込む記録はありません。何も書き込んでいません。",
    ),
    "merge_what": (
        "Nothing that this machine wrote is missing from the file.\nName the other copy: ledger merge FILE",
        "この端末で書いた記録は、すべてファイルにあります。\n統合するコピーを指定してください：ledger merge ファイル",
    ),
    "too_much_missing": (
        "This machine lacks some of what came before entry {entry}, so it cannot put that back alone.\n"
        "Find the copy that the sync set aside, and type: ledger merge FILE",
        "記録{entry}より前の記録の一部がこの端末にないため、この端末だけでは戻せません。\n"
        "同期で退避されたコピー（競合コピー）を探して、ledger merge ファイル で統合してください。",
    ),
    "not_the_same_campaign": (
        "{path} is another campaign, and no copy of this one.\nTo open it beside this one, type: ledger restore FILE NAME",
        "{path} は別のキャンペーンで、このキャンペーンのコピーではありません。\n別のキャンペーンとして開くには：ledger restore ファイル 名前",
    ),
    "copy_fails_audit": (
        "{path} fails the audit, so nothing was merged: {problem}\nAsk for a sound copy.",
        "{path} は監査に通らないため、統合していません：{problem}\n正常なコピーを受け取り直してください。",
    ),
    "is_a_campaign": (
        "{path} is a whole campaign, or an export of one.\n"
        "To take in its later entries, type: ledger merge {path:q}\nTo open it beside this one: ledger restore {path:q} NAME",
        "{path} はキャンペーン本体、またはそれを書き出したファイルです。\n"
        "分岐後の記録を取り込むには：ledger merge {path:q}\n別のキャンペーンとして開くには：ledger restore {path:q} 名前",
    ),
    "entered_otherwise": (
        "This copy has the same post as #{here} ({move}): --drop {there} keeps that, and --drop here:{here} takes the other's."
        "\nChoose one.",
        "同じ投稿が手元では #{here}{move}になっています。手元の入力を残すなら --drop {there}、相手の入力を採るなら --drop here:{here}。"
        "\nどちらかを選んでください。",
    ),
    "chat_in_both": (
        "This copy has imported the same chat as #{here}: --drop {there} keeps its {own} messages, and --drop here:{here} takes the other's {others}."
        "\nKeep the longer.",
        "同じチャットを手元でも #{here} で取り込んでいます。手元の{own}件を残すなら --drop {there}、相手の{others}件を採るなら --drop here:{here}。"
        "\n長いほうを残してください。",
    ),
    "corrected_in_pieces": (
        "The other copy «{command:unless}dropped it»«made it `{command}`», but it is split otherwise here, at #{here}. Make the same correction here, then merge with --drop {there}."
        "\nThe other admin then drops yours in the same way.",
        "相手は«{command:unless}取り消して»« `{command}` に訂正して»いますが、この投稿は手元では別の分け方で入力されています（#{here}）。手元でも同じ訂正をしてから、--drop {there} を付けて統合してください。"
        "\n相手も同じように --drop を付けて統合します。",
    ),
    "corrected_in_both": (
        "Each copy has corrected it in its own way: --drop {there} keeps this one's, and --drop here:{here} takes the other's."
        "\nChoose one.",
        "両方のコピーで別々に訂正されています。手元の訂正を残すなら --drop {there}、相手の訂正を採るなら --drop here:{here}。"
        "\nどちらかを選んでください。",
    ),
    "not_being_merged": (
        "Not among the moves that this merge decides: {entries}.\nSettle only the entries listed as conflicts.",
        "記録{entries}は、この統合で判定し直す行動ではありません。\n競合として表示された記録だけを指定してください。",
    ),
    "no_such_part": (
        "There is no entry {entry}.\nFor what entry {merge} holds, type: ledger show {merge}",
        "記録{entry}はありません。\n記録{merge}の内容は ledger show {merge} で確認できます。",
    ),
}

TONES: dict[str, Style] = {
    "came_out_otherwise": "warn",
    "battles_renumbered": "warn",
    "alike_in_both": "warn",
    "overwrote": "warn",
}
