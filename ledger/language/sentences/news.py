"""The bulletin, and the Discord webhook."""

from ledger.language import Catalogue

_DEAD = (
    "Discord no longer knows this webhook ({reason}): it was deleted, or its address is wrong. Unsent messages are kept.\nMake a new one in the channel's settings, then type: ledger webhook set URL",
    "このウェブフックはDiscord側で無効です（{reason}）。削除されたか、URLが間違っています。未送信のメッセージは残してあります。\nチャンネルの設定で作り直してから：ledger webhook set URL",
)

SENTENCES: Catalogue = {
    # The bulletin
    "bulletin_title": (
        "{name}: news as of entry {entry}« (since entry {since})»",
        "{name}　戦況報告（記録{entry}時点«、記録{since}の続き»）",
    ),
    "bulletin_empty": (
        "No news« since entry {since}»«{since:unless} yet».",
        "«記録{since}以降、»新しい出来事はありません。",
    ),
    "bulletin_checkpoint": ("Checkpoint: {checkpoint}", "チェックポイント：{checkpoint}"),
    "bulletin_again": ("For the earlier news again:", "前回までの内容をもう一度出すには："),
    "bulletin_part": ("-------- Message {number} of {count} --------", "-------- {number}通目（全{count}通） --------"),
    "bulletin_mark_lost": (
        "Warning: the last bulletin ended at an entry {entry} that this file does not hold, so this one begins «after entry {since}»«{since:unless}at the start». Some news may be repeated, and some that you told may no longer stand.",
        "注意：前回の戦況報告は記録{entry}までですが、このファイルにその記録がないため、今回は«記録{since}の後»«{since:unless}最初»から載せます。内容が重複したり、報告済みの出来事がなくなっていたりする場合があります。",
    ),
    "bulletin_not_remembered": (
        "Warning: where this bulletin ended was not remembered. {cause:cause}\nNext time, type: ledger bulletin --since {entry}",
        "注意：どこまで報告したかを保存できませんでした。{cause:cause}\n次回は：ledger bulletin --since {entry}",
    ),
    "too_much_news": (
        "The news of more than {limit} entries is not sent over the network.\nType: ledger bulletin --since {since}",
        "記録が{limit}件を超える戦況報告は、ネットワーク越しには送れません。\n範囲を絞ってください：ledger bulletin --since {since}",
    ),
    "news_corrections": ("Corrections", "訂正"),
    "news_topic_results": ("Results", "戦闘結果"),
    "news_topic_conquests": ("Conquests", "領土の動き"),
    "news_topic_casualties": ("Casualties", "負傷・ロスト"),
    "news_topic_events": ("Along the way", "主な出来事"),
    "news_topic_rulings": ("Rulings", "ハウスルールと特例"),
    "news_topic_verdicts": ("Verdicts", "異議への裁定"),
    "news_waiting": ("Waiting for", "進行中・行動待ち"),
    "news_carried_on": ("{heading}, continued", "{heading}（続き）"),
    "news_verdict": (
        "On entry {entry}«, disputed with “{complaint}”»: {text}",
        "記録{entry}への異議«「{complaint}」»について：{text}",
    ),
    "news_correction.withdrawn": ("#{entry} is taken back: “{old}”", "記録{entry}は取り消し：「{old}」"),
    "news_correction.changed": (
        "#{entry} now reads: “{new}” It had read: “{old}”",
        "記録{entry}を訂正　誤「{old}」→ 正「{new}」",
    ),
    "news_correction.added": ("#{entry} now stands: “{new}”", "記録{entry}を追加：「{new}」"),
    "news_ruling": (
        "{key} is now {after}, not {before}. ({meaning})",
        "{key} を {before} から {after} に変更（{meaning}）",
    ),
    "news_exception": (
        "The GM waives a rule ({reason}): {refusal:cause}",
        "GMの特例（{reason}）で次の制限を免除：{refusal:cause}",
    ),
    "news_wait": ("«{title} — »{what}«. Deadline: {deadline:time}»", "«{title} — »{what}«（期限 {deadline:time}）»"),
    "news_wait_since": ("{line}« (since {since:time})».", "{line}«（{since:time}から）»。"),
    "news_next": ("Next: {text}", "次：{text}"),
    "news_your_turn": ("Your turn, {users}.", "{users} さんの手番です。"),
    # The webhook
    "webhook_is_set": (
        "A Discord webhook is set«, for thread {thread}».",
        "Discordのウェブフックは設定済みです«（スレッド {thread}）»。",
    ),
    "webhook_is_unset": (
        "No webhook is set, so nothing is sent. To set one, type: ledger webhook set URL",
        "ウェブフックは未設定のため、何も送信しません。設定するには：ledger webhook set URL",
    ),
    "webhook_user_id": ("Discord id", "DiscordのID"),
    "webhook_no_ping": ("not pinged", "メンションしない"),
    "webhook_set": (
        "The webhook is set. The live table will send its results there, and `bulletin --post` the news after entry {since}.«\nMessages still to send: {unsent}. Type: ledger webhook send»",
        "ウェブフックを設定しました。ライブ卓の結果と、bulletin --post の戦況報告（記録{since}より後）をここへ送ります。«\n未送信のメッセージが{unsent}件あります。送るには：ledger webhook send»",
    ),
    "webhook_cleared": (
        "The webhook is forgotten.« Unsent messages dropped: {dropped}.»",
        "ウェブフックの設定を消しました。«未送信のメッセージ{dropped}件は破棄しました。»",
    ),
    "webhook_ping_set": (
        "{player} will «{id:unless}not »be pinged when their turn comes.",
        "手番が来たとき、{player}をメンション«{id:if}します»«{id:unless}しません»。",
    ),
    "webhook_sent": (
        "«Messages sent to Discord: {count}.»«{count:unless}There is nothing to send.»",
        "«Discordに{count}件送信しました。»«{count:unless}送信するものはありません。»",
    ),
    "webhook_handed_over": (
        "Messages queued: {count}. The live table, or another command that is sending, will take them.",
        "{count}件を送信待ちに入れました。ライブ卓（または送信中の別のコマンド）が順に送ります。",
    ),
    "webhook_unsent": (
        "Messages still to send: {count}. They go with the next post or live table, or type: ledger webhook send",
        "未送信のメッセージが{count}件あります。次の投稿時かライブ卓を開いている間に送ります。今すぐ送るには：ledger webhook send",
    ),
    "webhook_trouble.limited": ("Discord asks for a pause between messages.", "Discordの送信制限がかかっています。"),
    "webhook_trouble.unreachable": (
        "Discord cannot be reached ({reason}). No message is lost.",
        "Discordに接続できません（{reason}）。メッセージは送信待ちに残してあります。",
    ),
    "webhook_trouble.refused": (
        "Discord refused a message ({reason}), and the rest wait behind it. A forum channel's address needs ?thread_id=ID.\nTo try again, type: ledger webhook send\nTo drop that one message: ledger webhook send --skip",
        "Discordにメッセージを拒否されたため、後続も止まっています（{reason}）。フォーラムチャンネルでは、URLに `?thread_id=ID` が必要です。\n再送するには：ledger webhook send\nその1件を破棄するには：ledger webhook send --skip",
    ),
    "webhook_trouble.dead": _DEAD,
    "webhook_dead": _DEAD,
    "webhook_stalled": (
        "Warning: results are not reaching Discord. {cause}",
        "注意：結果をDiscordに送れていません。{cause}",
    ),
    "no_webhook": (
        "No Discord webhook is set for this campaign on this machine.\nType: ledger webhook set URL",
        "この端末では、このキャンペーンにDiscordのウェブフックが設定されていません。\n設定するには：ledger webhook set URL",
    ),
    "bad_webhook": (
        "That is not a Discord webhook's address, which is discord.com/api/webhooks/ID/TOKEN over https, with at most ?thread_id=ID after it.\nIn the channel's settings, choose Integrations, Webhooks, Copy Webhook URL.",
        "DiscordのウェブフックURLではありません。`https://discord.com/api/webhooks/ID/TOKEN` の形で、後ろに付けられるのは `?thread_id=ID` だけです。\nチャンネルの設定の「連携サービス」→「ウェブフック」→「ウェブフックURLをコピー」で取得してください。",
    ),
    "webhook_in_line": (
        "This line holds a webhook's address. It is a secret, so the line is neither carried out nor repeated here.\nThe only place for it is: ledger webhook set URL",
        "この行にはウェブフックのURLが含まれています。秘密の情報なので、実行も表示もしません。\nURLを使えるのは次のコマンドだけです：ledger webhook set URL",
    ),
    "bad_discord_id": (
        '"{typed}" is not a Discord user id, which is a number of 17 to 20 digits.\nWith Discord\'s Developer Mode on, right-click the user and choose Copy User ID.',
        "「{typed}」はDiscordのユーザーID（17～20桁の数字）ではありません。\nDiscordの開発者モードをオンにし、ユーザーを右クリックして「ユーザーIDをコピー」を選んでください。",
    ),
    "nothing_to_skip": (
        "Discord has refused no message, so there is none to skip.\nType: ledger webhook send",
        "Discordに拒否されたメッセージはないため、破棄するものがありません。\n送信するには：ledger webhook send",
    ),
    "damaged_webhook": (
        "{path}, which holds the webhook and its unsent messages, is damaged.\nDelete it, then type: ledger webhook set URL",
        "ウェブフックと未送信のメッセージを保存している {path} が壊れています。\nこのファイルを削除してから：ledger webhook set URL",
    ),
}
