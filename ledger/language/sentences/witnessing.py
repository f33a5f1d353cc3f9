"""The verdict on the dice, for a reader who has never heard of a hash. A script fills in most of these, so they have
plain fields alone.
"""

SENTENCES: dict[str, tuple[str, ...]] = {
    "heading_origins": ("How far the dice can be trusted", "出目の信頼性"),
    "meaning_witnessed": (
        "Witnessed: once the roll was fixed, a player's device added a random number to the GM's secret key. Neither knew the other's, so nobody could choose the dice.",
        "立会いあり：ロールの内容が確定した後、GMの秘密の鍵にプレイヤーの端末が乱数を加えています。互いに相手の値を知らないため、出目は誰にも選べません。",
    ),
    "meaning_keys": (
        "From the GM's keys: the dice were fixed in advance and are unaltered, but the GM could have seen them first.",
        "GMの鍵から生成：出目はあらかじめ決まっていて書き換えられませんが、GMが事前に知ることは可能でした。",
    ),
    "meaning_word": (
        "On the GM's word: the dice were typed in or rolled in secret, and nothing can check them.",
        "GMの申告：手入力やシークレットの出目で、確かめる方法はありません。",
    ),
    "witnessing_is_claimed": (
        "That a roll was witnessed is the log's own claim, until it is checked against that player's receipts.",
        "「立会いあり」は、そのプレイヤーの控えと照合するまでは、記録上の申告にすぎません。",
    ),
    "audit_no_receipts": (
        "A player saves theirs from the mark at the top of their page. Then add: --receipts FILE",
        "控えは、各プレイヤーのページ上部のマークから保存できます。照合するには：--receipts ファイル",
    ),
    "receipts_confirm": (
        "Witnessed rolls that the receipts confirm: {count}. Any others are the log's own claim.",
        "控えで確認できた立会いありのロール：{count}件。それ以外は、控えとは未照合です。",
    ),
    "audit_breach": (
        "Entry {entry} is not as its witness was told.",
        "記録{entry}は、立会人への予告と食い違っています。",
    ),
    "not_receipts": (
        "{path} is not a file of receipts: {reason}\nGive the file that a player's page saved.",
        "{path} は立会いの控えではありません：{reason}\nプレイヤーのページから保存したファイルを指定してください。",
    ),
    "receipts_of_another": (
        "The receipts are of another campaign.\nGive the log and the receipts of the same one.",
        "この控えは別のキャンペーンのものです。\n同じキャンペーンの記録と控えを指定してください。",
    ),
    "found_late": (
        "Roll #{entry} went ahead without its witness's answer. A slow connection does this, and now and then it means nothing. If it keeps costing the players good dice, ask the GM why.",
        "記録{entry}のロールは、立会人の応答を使わずに行われました。通信が遅いと起こることで、たまになら心配は要りません。プレイヤーに不利なときばかり続くなら、GMに理由を尋ねてください。",
    ),
    "found_withheld": (
        "A roll was announced to its witness as #{entry}, and then never recorded. Unless the GM's computer crashed at that instant, its dice were seen and thrown away.",
        "記録{entry}として立会人に予告されたロールが、記録されませんでした。その瞬間にGMのパソコンが異常終了したのでなければ、出目を見てから捨てられています。",
    ),
    "found_other_log": (
        "Roll #{entry} was announced and witnessed, but for a story that differs from this one.",
        "記録{entry}のロールは予告され、立会いも済みましたが、その前までの記録が予告のときと違っています。",
    ),
    "found_new_commitment": (
        "Roll #{entry} was announced and witnessed. In its place, the GM's keys were changed, which throws its dice away unseen by the players.",
        "記録{entry}のロールは予告され、立会いも済みました。ところが代わりにGMの鍵が交換され、出目はプレイヤーに見せられないまま捨てられました。",
    ),
    "found_other_request": (
        "A roll was announced to its witness as #{entry}, but a different one was recorded there. Unless the GM's computer crashed at that instant, its dice were seen and thrown away.",
        "記録{entry}として立会人に予告されたロールの代わりに、別のロールが記録されました。その瞬間にGMのパソコンが異常終了したのでなければ、出目を見てから捨てられています。",
    ),
    "found_other_key": (
        "Roll #{entry} was announced with one of the GM's keys and made with another, which gives other dice.",
        "記録{entry}のロールは、予告とは別の鍵で行われました。鍵を変えると出目が変わります。",
    ),
    "found_other_challenge": (
        "Roll #{entry} was made with another random number, or another witness, than the one that answered for it. Unless the GM's computer crashed at that instant, the dice may have been chosen.",
        "記録{entry}のロールは、実際に応答した立会人とは別の乱数、または別の立会人の名で行われました。その瞬間にGMのパソコンが異常終了したのでなければ、出目が選ばれた可能性があります。",
    ),
    "found_false_witness": (
        "Roll #{entry} names as its witness a device that was never asked. The GM could have chosen its dice.",
        "記録{entry}のロールは、立会いを頼まれていない端末を立会人として記録しています。GMは出目を選べたことになります。",
    ),
    "found_announced": ("Announced: {roll}", "予告されたロール：{roll}"),
    "found_dice": (
        "Its first dice or cards would have been {dice}.",
        "予告どおりなら、最初の出目・カードは {dice} でした。",
    ),
    "found_no_dice": (
        "What it would have given can be worked out only after a later roll from the same keys.",
        "予告どおりの場合の出目は、GMが同じ鍵のまま次のロールを行うと分かります。",
    ),
    "found_altered": (
        "Entry #{entry} does not follow from the entries before it. The story has been changed there, or earlier.",
        "記録{entry}が、その前までの記録とつながりません。そこか、それより前が書き換えられています。",
    ),
    "found_illegible": (
        "Entry #{entry} cannot be read. The file may have been cut off there, or saved in an encoding other than UTF-8.",
        "記録{entry}を読み取れません。ファイルが途中で切れているか、UTF-8以外の文字コードで保存し直された可能性があります。",
    ),
    "found_cut": (
        "Entries up to #{entry} have been seen, and then a story that ended at #{last}. The later ones were removed, or it is an older copy, as when the GM restores a backup.",
        "以前は記録{entry}まであったのに、いまは記録{last}で終わっています。後の記録が消されたか、バックアップなどの古いコピーに戻されています。",
    ),
    "found_rewritten": (
        "The story up to #{entry} is not the one that was seen before. Entries have been changed, or play went on from an older copy.",
        "記録{entry}までの内容が、以前に確認したものと違います。書き換えられたか、古いコピーから続きが行われています。",
    ),
    "found_other_campaign": (
        "This is not the campaign that was seen before.",
        "以前に確認したものとは別のキャンペーンです。",
    ),
    "found_foreign_key": (
        "Roll #{entry} was not made with the keys that the GM had promised to use, so the GM could have chosen its dice.",
        "記録{entry}のロールには、GMがあらかじめ約束した鍵が使われていません。GMは出目を選べたことになります。",
    ),
    "found_wrong_face": (
        "The dice of #{entry} are not those that its key gives. They have been changed.",
        "記録{entry}の出目は、その鍵から出るはずの値と違います。書き換えられています。",
    ),
    "found_other_keys": (
        "At #{entry} the GM's keys were skipped or changed, as happens after a crash, on another computer or with a restored backup. A roll may have been seen and dropped there.",
        "記録{entry}で、GMの鍵が飛んでいるか交換されています。異常終了、パソコンの変更、バックアップからの復元でも起こりますが、出目を見てから捨てたロールがあった可能性もあります。",
    ),
    "found_other_device": (
        "Roll #{entry} names you as its witness, on another device or browser. Were you using one?",
        "記録{entry}のロールは、あなたが別の端末かブラウザで立ち会ったことになっています。心当たりはありますか。",
    ),
    "found_false_stale": (
        "Your move was refused because play had moved on, but nothing had happened since #{entry}.",
        "「状況が変わった」としてあなたの操作が断られましたが、記録{entry}の後には何も起きていませんでした。",
    ),
    "found_misdrawn": (
        "The dice shown for #{entry} are not those on the record, which are {faces}.",
        "記録{entry}に表示された出目は、記録にある出目（{faces}）と違います。",
    ),
    "found_more": ("And {count} more.", "ほか{count}件。"),
    "stamp_witnessed": ("witnessed by {name}", "立会い：{name}"),
    "stamp_keys": ("from the GM's keys", "GMの鍵から生成"),
    "stamp_word": ("on the GM's word", "GMの申告"),
    "proof_sound": ("The dice and the story check out", "出目にも記録にも問題はありません"),
    "proof_checking": ("Checking the dice…", "出目を検証しています…"),
    "proof_notice": ("Something worth knowing about the dice", "出目についてお知らせがあります"),
    "proof_fault": ("The dice or the story do not check out", "出目か記録に問題があります"),
    "proof_span": (
        "This device has checked entries #{first} to #{last} for itself. Rolls that it was asked to witness: {count}.",
        "この端末は、記録{first}～{last}を自分で検証しました。立会いを頼まれたロール：{count}件。",
    ),
    "proof_no_span": (
        "This device will check each entry from #{first} on, as it arrives.",
        "この端末は、記録{first}以降を、届くたびに自分で検証します。",
    ),
    "proof_counts": (
        "Entries checked: {entries}. Dice: {witnessed} witnessed, {unwitnessed} from the GM's keys, {declared} on the GM's word.",
        "検証した記録：{entries}件。ダイス：立会いあり{witnessed}個、GMの鍵から生成{unwitnessed}個、GMの申告{declared}個。",
    ),
    "proof_progress": ("Reading entry {entry}…", "記録{entry}を読んでいます…"),
    "proof_checkpoint": (
        "Checkpoint, the same for all who have the same story: {checkpoint}",
        "チェックポイント（同じ記録なら全員同じになります）：{checkpoint}",
    ),
    "proof_mine": ("Yes, that was me", "はい、私です"),
    "proof_not_mine": ("No, I was not", "いいえ、使っていません"),
    "checker_not_rules": (
        "This checks the dice, and not that the game's rules were applied rightly. For that, use: ledger audit",
        "ここで検証するのは出目までです。ルールが正しく適用されたかは ledger audit で確認できます。",
    ),
    "checker_title": ("Check a campaign's dice", "キャンペーンの出目を検証する"),
    "checker_how": (
        "Give it the log, and any players' receipts. Both can be saved from the mark at the top of the live page, and the GM can export the log too. Nothing leaves this device.",
        "記録のファイルと、あればプレイヤーの控えを渡してください。どちらもライブ卓のページ上部のマークから保存できます（記録はGMが書き出したものでもかまいません）。ファイルはどこにも送信されません。",
    ),
    "checker_drop": ("Choose files, or drop them here", "ファイルを選ぶか、ここにドロップ"),
    "checker_checkpoint": ("A checkpoint that you kept, if you have one", "控えておいたチェックポイント（あれば）"),
    "checker_log": ("Log: {name}", "記録：{name}"),
    "checker_receipts": ("Receipts: {name}", "控え：{name}"),
    "checker_needs_log": (
        "Waiting for the log, a file whose name ends in .jsonl.",
        "記録のファイル（.jsonl）を待っています。",
    ),
    "checker_unknown_file": (
        "{name} is neither a log nor receipts that this checker can read. Save it again from the live page, or ask the GM for: ledger export --players -o log.jsonl",
        "{name} は、このページで読める記録でも控えでもありません。ライブ卓のページから保存し直すか、GMに次のコマンドで書き出してもらってください：ledger export --players -o log.jsonl",
    ),
    "checker_too_large": (
        "{name} is over {limit} MB. Check it with: ledger audit",
        "{name} は{limit}MBを超えています。ledger audit で検証してください。",
    ),
    "checker_foreign_receipts": (
        "{name} is of another campaign, and was left out.",
        "{name} は別のキャンペーンの控えなので、使っていません。",
    ),
    "checker_second_log": (
        "{name} is a second log, and was left out. Give one at a time.",
        "{name} は2つ目の記録なので、使っていません。1つずつ渡してください。",
    ),
    "checker_incomplete": ("No verdict, since a file could not be used", "使えないファイルがあるため、判定できません"),
    "checker_bad_checkpoint": (
        "That is no checkpoint. One has three parts joined by hyphens, such as 6c940486-10-d665…, with 32 characters in the last.",
        "チェックポイントの形式が違います。6c940486-10-d665… のようにハイフンで3つに分かれ、最後の部分は32文字です。",
    ),
    "checker_no_checkpoint": (
        "With no receipts or checkpoint, a log that was cut short or wholly rewritten would pass too.",
        "控えもチェックポイントもないため、末尾の切り捨てや全体の作り直しは検出できません。",
    ),
    "checker_needs_script": (
        "This page needs JavaScript. Open it in a browser, not in a file's preview.",
        "このページにはJavaScriptが必要です。ファイルのプレビューではなく、ブラウザで開いてください。",
    ),
    "wrote_checker": (
        "Wrote {path}. It opens in any browser, with no network, and holds nothing of any campaign.",
        "{path} に書き出しました。ネットにつながなくてもブラウザで開けます。キャンペーンの内容は含まれません。",
    ),
    "not_html": (
        "The checker is a web page, and {path} would not open as one.\nEnd the name in .html.",
        "検証ページはWebページですが、{path} という名前では開けません。\n名前を .html で終えてください。",
    ),
}
