"""The words of reports: status, log, audit, odds, statistics and the chronicle."""

from ledger.language import Catalogue

_BAD = ("Entry {entry} ", "記録{entry}")

SENTENCES: Catalogue = {
    # What is waiting
    "waits_dice": (
        "The rest of entry {entry}'s dice: a D{sides} for {purpose:word}« ({who})»",
        "«{who}の»{purpose:word}（D{sides}）の出目待ち。記録{entry}で保留中",
    ),
    "waits_verdict": ("A verdict on entry {entry}: {text}", "記録{entry}への異議の裁定待ち：{text}"),
    "waiting_since": (".« Waiting since {since:time}.»", "。«{since:time}から待っています。»"),
    "player_absent": (
        "{who}'s player, {player}, is {status:word}.",
        "{who}のプレイヤー（{player}さん）は{status:word}です。",
    ),
    "player_is": ("Player: {player} ({status:word})", "プレイヤー：{player}（{status:word}）"),
    "heading_waiting_on": ("Waiting on {who}, or open to them", "{who}の行動待ち・参加できる募集"),
    "nothing_waits_on": ("Nothing waits on {who}.", "いま{who}の行動待ちはありません。"),
    "next_step": ("Next: {what}.", "次：{what}。"),
    "status_title": (
        "{campaign}, session {session}« ({session_title})», entry {entry}",
        "{campaign}　セッション{session}«「{session_title}」»　記録{entry}",
    ),
    "status_empty": (
        "No characters yet. Import your roster, or add one:\n  ledger import FILE\n  ledger add --help",
        "キャラクターがまだいません。名簿を取り込むか、一人ずつ追加してください：\n  ledger import ファイル\n  ledger add --help",
    ),
    "nothing_here": ("Nothing to show.", "該当するものはありません。"),
    # Entries
    "moves_title": ("«{who}»«{who:unless}The GM» may:", "«{who}»«{who:unless}GM»ができる行動："),
    "moves_none": (
        "«{who} has no move»«{who:unless}There is no move» to list now. To see what is awaited, type: ledger status",
        "いま«{who}が»選べる行動はありません。進行状況は ledger status で確認できます。",
    ),
    "standing_undone": ("No longer counts: taken back by entry {by}.", "記録{by}で取り消し済み。"),
    "standing_void": ("No longer counts: voided by entry {by}.", "記録{by}で無効になっています。"),
    "standing_amended": ("As amended by entry {by}.", "記録{by}による訂正後の内容。"),
    "standing_inserted": ("A missed post, put in later by entry {by}.", "記録{by}で後から挿入された投稿。"),
    "standing_counts": ("This entry stands.", "有効な記録です。"),
    "provenance": ("«By {by}»«{by:unless}Played»« at {when:time}».", "«入力：{by}。»«日時：{when:time}。»"),
    "show_time": (
        "Written {at:time}«, played {when:time}»«, by {by}».",
        "{at:time}に«{by}が»入力«（実際の日時は{when:time}）»。",
    ),
    "show_forced": ("Forced: {reason}", "特例の理由：{reason}"),
    "show_rules": ("Rules applied", "適用したルール"),
    "show_key": ("Key {number}: {value}", "鍵{number}：{value}"),
    "show_bits": ("The witness's random number: {bits}", "立会人の乱数：{bits}"),
    "show_verified": (
        "Verified: the dice are those of a key that the GM had promised to use.",
        "検証済み：GMが事前に登録した鍵から生成された出目です。",
    ),
    "show_not_verified": (
        "THE DICE DO NOT VERIFY. Type: ledger audit",
        "出目を検証できません。ledger audit で確認してください。",
    ),
    "show_witness": (
        "The log says that {name}'s device added its random number once the roll was fixed, so that nobody could choose the dice. Only that device's receipts prove it.",
        "記録によれば、ロールの内容が確定した後に{name}の端末が乱数を加えており、出目は誰にも選べません。これを証明できるのは、その端末の控えだけです。",
    ),
    "show_no_witness": (
        "Nobody witnessed it, so the GM could have seen the dice first.",
        "立会いがないため、GMが事前に出目を知ることは可能でした。",
    ),
    "show_skipped_keys": (
        "Keys skipped before it: {count}. Each may have been a roll that was seen and dropped.",
        "この前に鍵が{count}個飛んでいます。出目を見てから捨てたロールがあった可能性があります。",
    ),
    "show_sealed": ("To see it, add --secrets.", "内容を見るには --secrets を付けます。"),
    "show_original": ("As first written:", "訂正前の内容："),
    "secret_line": ("SECRET: {text}", "【シークレット】{text}"),
    "why_title": ("The record of {name}:", "{name}の経緯："),
    "why_cut": (
        "… {count} earlier changes; `why` with --all lists them.",
        "…それ以前の{count}件は「経緯」に --all を付けると表示します。",
    ),
    "why_cause": (
        "({events:brief}; «{battle}, »{time:time}«, by {by}»)",
        "（{events:brief}／«{battle}、»{time:time}«、{by}が入力»）",
    ),
    "why_set": ("{field:word} {after}", "{field:word} {after}"),
    "why_changed": ("{field:word} {before} → {after}", "{field:word} {before} → {after}"),
    "detail_dice": ("Dice ({origins:word}): {lines}", "【ダイス・{origins:word}】{lines}"),
    "detail_changes": ("Changed: {lines}", "【変化】{lines}"),
    "detail_gap": ("; ", "／"),
    "log_cut": (
        "The latest {count}. For more, add --limit N or --all.",
        "最新の{count}件です。--limit 件数 か --all でさらに表示します。",
    ),
    # Headings
    "heading_waiting": ("Waiting", "進行中・行動待ち"),
    "heading_dice": ("Dice and cards ({origins:word})", "ダイスとカード（{origins:word}）"),
    "heading_changed": ("What changed", "変化"),
    "heading_later": ("Said of it later", "この記録への異議・裁定・公開"),
    "heading_contents": ("Contents", "目次"),
    "heading_cast": ("The cast", "登場人物"),
    "heading_session": ("Session {number}«: {title}»", "セッション{number}«：{title}»"),
    "heading_meanwhile": ("Afterwards", "その後"),
    "heading_struck_battle": ("{battle} (taken back)", "戦闘{battle}（取り消し済み）"),
    "heading_milestones": ("Milestones", "主な出来事"),
    "heading_disputes": ("Disputes and verdicts", "異議と裁定"),
    "heading_changes": ("From start to end", "開始から終了までの変化"),
    "heading_checkpoint": ("Checkpoint", "チェックポイント"),
    "heading_talk": ("Messages", "発言"),
    "battle_continues": (
        "{battle} goes on. It is told whole under session {session}.",
        "戦闘{battle}の続き。全経過はセッション{session}に載せています。",
    ),
    "still_open": ("Still being fought.", "進行中。"),
    "chronicle_title": ("The chronicle of {name}«, session {session}»", "「{name}」リプレイ«（セッション{session}）»"),
    "chronicle_checkpoint": (
        "This account runs to entry {entry}. To hold a later copy of the log to it, type: ledger audit --against {checkpoint}",
        "記録{entry}までの内容です。後日の台帳と照合するには：ledger audit --against {checkpoint}",
    ),
    "holds_secrets": (
        "This export holds the GM's secrets. For the players, export without --secrets.",
        "このファイルにはGMのシークレットが含まれます。プレイヤー向けには --secrets を付けずに書き出してください。",
    ),
    # The audit
    "check_file": ("file", "ファイル"),
    "check_chain": ("chain", "ハッシュチェーン"),
    "check_checkpoint": ("checkpoint", "チェックポイント"),
    "check_dice": ("dice", "ダイス"),
    "check_receipts": ("receipts", "立会いの控え"),
    "check_rules": ("rules", "ルール"),
    "check_snapshots": ("snapshots", "スナップショット"),
    "verdict_passed": ("passed", "合格"),
    "verdict_failed": ("FAILED", "不合格"),
    "verdict_unchecked": ("not checked", "未確認"),
    "verdict_unconfirmed": ("unconfirmed", "確認不能"),
    "audit_passed": (
        "The audit passes: {entries} entries«, with the dice and rules of entry {only}».",
        "監査に合格：記録{entries}件«（ダイスとルールは記録{only}のみ）»。",
    ),
    "audit_failed": (
        "The audit FAILS«. The first bad entry is {entry}».",
        "監査に不合格«。最初に問題が見つかったのは記録{entry}です»。",
    ),
    "audit_counts": (
        "Dice: {witnessed} witnessed, {unwitnessed} from the GM's keys«{unwitnessed:if} (so the GM could have seen them first)», {declared} on the GM's word; {abandoned} of those abandoned.",
        "ダイス：立会いあり{witnessed}個、GMの鍵から生成{unwitnessed}個«{unwitnessed:if}（GMは事前に出目を知り得ました）»、GMの申告{declared}個。うち、取り消しなどで使われなかったもの{abandoned}個。",
    ),
    "audit_no_checkpoint": (
        "No outside checkpoint was given, so a log that was cut short or wholly rewritten would pass too. See: ledger checkpoint --help",
        "外部のチェックポイントと照合していないため、末尾の切り捨てや全体の作り直しは検出できません。参照：ledger checkpoint --help",
    ),
    "audit_unreadable": ("SQLite reports damage: {reason}", "SQLiteが破損を報告しています：{reason}"),
    "audit_missing": (_BAD[0] + "is missing.", _BAD[1] + "がありません。"),
    "audit_altered": (
        _BAD[0] + "does not match its hash: it was edited, moved or put in.",
        _BAD[1] + "がハッシュと一致しません。編集・入れ替え・挿入のいずれかです。",
    ),
    "audit_malformed": (
        _BAD[0] + "is not the entry that belongs there.",
        _BAD[1] + "の位置に、正しい記録がありません。",
    ),
    "audit_misfiled": (_BAD[0] + "is indexed differently from what it says.", _BAD[1] + "の索引が内容と一致しません。"),
    "audit_secret_altered": (
        _BAD[0] + "has a secret that does not match its seal.",
        _BAD[1] + "のシークレットが、記録した時点の内容と一致しません。",
    ),
    "audit_foreign_key": (
        _BAD[0] + "has a key that does not follow from the commitment.",
        _BAD[1] + "の鍵は、事前に登録されたものではありません。",
    ),
    "audit_wrong_face": (
        _BAD[0] + "has dice or cards that its key or die could not give.",
        _BAD[1] + "の出目かカードは、その鍵やダイスからは出ません。",
    ),
    "audit_wrong_outcome": (
        _BAD[0] + "is not what the rules make of its command and dice.",
        _BAD[1] + "の結果は、コマンドと出目からルールで導ける結果と違います。",
    ),
    "audit_version_fell": (
        _BAD[0] + "claims older rules than the entry before.",
        _BAD[1] + "は、直前の記録より古い版のルールで処理されたことになっています。",
    ),
    "audit_cut": (
        "Entry {kept} has been seen, but this log ends, or breaks, before that.",
        "記録{kept}まであったはずですが、その前で終わっているか、壊れています。",
    ),
    "audit_rewritten": (
        "The log up to entry {kept} is not the one that the checkpoint was made of.",
        "記録{kept}までの内容が、チェックポイント作成時と違います。",
    ),
    "audit_other_campaign": ("The checkpoint is of another campaign.", "別のキャンペーンのチェックポイントです。"),
    "audit_wrong_snapshot": (
        "The snapshot of entry {kept} differs from the log. Type: ledger rebuild",
        "記録{kept}のスナップショットが、記録から計算した状態と違います。ledger rebuild で作り直せます。",
    ),
    "finding": (
        "{what} ({count}): {entries}«{is_cut:if} and earlier»",
        "{what}（{count}件）：記録{entries}«{is_cut:if} ほか»",
    ),
    "finding_skipped_keys": (
        "Entries that skip keys, as after playing on a copy",
        "鍵が飛んでいる記録（コピーで遊んだ後などに起きます）",
    ),
    "finding_reused_keys": (
        "Keys that rolled in two copies, so that the later dice could have been chosen",
        "二つのコピーで使われた鍵（後の出目は選べた可能性があります）",
    ),
    "finding_commitments": (
        "New commitments, each of which reshuffled the future",
        "ダイスの鍵の更新（以降の出目がすべて変わります）",
    ),
    "finding_sealed": ("Entries made in secret", "シークレットにした記録"),
    "finding_withheld": ("Secrets left out of this copy", "このコピーに含まれないシークレット"),
    "finding_spoiled": ("Rolls that gave no result", "結果の出なかったロール"),
    "finding_unconfirmed": (
        "Entries under older rules, which today's would decide otherwise",
        "旧ルールによる記録で、現在のルールでは結果が異なるもの",
    ),
    "finding_newer": (
        "Entries from a newer version, whose outcome only that version can check",
        "新しいバージョンの記録（結果の検証には更新が必要です）",
    ),
    "finding_unguarded": (
        "The guard against editing has been taken off this file.",
        "このファイルは、書き換え防止の設定が解除されています。",
    ),
    "finding_override": ("Entry {entry} was forced: {reason}", "記録{entry}は特例：{reason}"),
    "finding_reused_challenges": (
        "Challenges that were used before, and so known in advance",
        "以前にも使われ、事前に分かっていた合言葉",
    ),
    "finding_hidden_challenges": ("Challenges that hold invisible characters", "見えない文字を含む合言葉"),
    "audit_entries_missing": (
        "Entries written on this machine are gone ({count}). Type: ledger missing",
        "この端末で書いた記録{count}件が消えています。ledger missing で確認してください。",
    ),
    "audit_trust": (
        "«{passed} »«Entries that rest on the GM's word: {count}.»«{count:unless}None rests on the GM's word.»",
        "«{passed}»«GMの申告によるもの：{count}件。»«{count:unless}GMの申告によるものはありません。»",
    ),
    "heading_on_trust": ("On the GM's word", "GMの申告によるもの"),
    "trust_typed_dice": ("Typed dice", "手入力の出目"),
    "trust_typed_cards": ("Typed cards", "手入力のカード"),
    "trust_declared_result": ("Checks declared with --result", "--result で宣言された判定"),
    "trust_typed_secret": ("Secrets with typed dice or cards", "出目やカードを手入力したシークレット"),
    "trust_secret": ("Secrets, whose dice no key can verify", "出目を検証できないシークレット"),
    "trust_adjustment": ("Values set by hand or from a file", "修正や取り込みで変えられた値"),
    "trust_ruling": (
        "Rulings, and checks with their own target or a modifier",
        "ハウスルールの変更と、目標値や補正を指定した判定",
    ),
    "trust_decided": (
        "What the GM settled without dice",
        "GMがダイスによらず決めたこと（決着、中止、増援、ロストなど）",
    ),
    "trust_backdated_claim": (
        "Forts claimed on a typed date, before the wait had really passed",
        "実際の募集期間が過ぎる前に、入力した日時で不戦勝にした会戦",
    ),
    "trust_forced": ("Overrides", "特例"),
    "trust_amendment": ("Amendments", "訂正・無効にした記録"),
    "trust_undone_draw": (
        "Dice or cards that were seen, then undone or replaced",
        "見た後に取り消し・差し替えられた出目やカード",
    ),
    "trust_other_keys": (
        "Skipped or new keys, where a roll may have been seen and dropped",
        "鍵の飛びや更新（見た出目を捨てた可能性があります）",
    ),
    "trust_lost_entries": ("Going on without entries that went missing", "記録が消えたままでの続行"),
    "trust_unconfirmed": (
        "Outcomes that this version's rules cannot confirm",
        "このバージョンのルールでは確認できない結果",
    ),
    # Odds and statistics
    "odds_chance": ("{what}: {percent}« ({fraction})»", "{what}：{percent}«（{fraction}）»"),
    "odds_summary": ("From {low} to {high}, with a mean of {mean}.", "{low}～{high}、平均 {mean}。"),
    "stats_title": (
        "«{who}»«{who:unless}NPCs and the GM», D{sides}, {origin:word}: rolled {count}, mean {mean} (expected {expected_mean})",
        "«{who}»«{who:if}の»«{who:unless}振り手の指定がない»D{sides}（{origin:word}）：{count}個、平均 {mean}（期待値 {expected_mean}）",
    ),
    "stats_too_few": (
        "Too few to tell: a fair test takes at least {needed}.",
        "振った数が少なく、偏りは判断できません。検定には{needed}個以上必要です。",
    ),
    "stats_all_too_few": (
        "Too few to test (for their faces, type: stats NAME)",
        "数が少なく検定できないもの（内訳は ledger stats 名前 で表示）",
    ),
    "stats_ordinary": (
        "Not odd: fair dice are at least this uneven {percent} of the time. A slight bias would take many more rolls to show.",
        "偏りは見られません。公正なダイスでも{percent}の確率でこれ以上ばらつきます。わずかな偏りの検出にはもっと回数が必要です。",
    ),
    "stats_odd": (
        "ODD: fair dice are this uneven only {percent} of the time. That is a reason to look, not proof.",
        "偏っています。公正なダイスでここまでばらつく確率は{percent}です。ただし、不正の証明ではありません。",
    ),
    "word.verified": ("verified", "検証可能"),
    "word.declared": ("declared", "GMの申告"),
    "word.face": ("face", "出目"),
    "word.seen": ("seen", "回数"),
    "word.expected": ("expected", "期待値"),
}
