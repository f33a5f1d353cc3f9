"""The GM's word in and between fights, and spells and items that reach a whole side."""

from ledger.language import Catalogue, Style

_SILVER = (" Silver {silver:arrow}.", "銀貨 {silver:arrow}。")

SENTENCES: Catalogue = {
    # Events
    "joined": (
        "Joining the «{is_fighting:if}fight»«{is_fighting:unless}party»: {names}.",
        "{names}が«{is_fighting:if}駆けつけて参戦»«{is_fighting:unless}パーティに合流»。",
    ),
    "more_came": ("More enemies arrive.", "エネミーの増援が現れた。"),
    "ran_away": ("{who} runs away.", "{who}は逃げ去った。", "A31"),
    "enemy_named": ("{who} is called {called}.", "{who}の名は「{called}」。"),
    "aimed": ("{who} fixes on {target} for its next attack.", "{who}は{target}に狙いを定めた。"),
    "targeted.chosen": ("{who} goes for {target}, as the GM chose.", "{who}はGMの指定で{target}を狙う。", "A27"),
    "cast_on_all": (
        "{who} casts {spell} on all the {side:word}.",
        "{who}が{side:word}全体に{spell}をつかう。",
        "A16 A18 A19 A20",
    ),
    "item_on_all": ("{who} uses {item} on all the {side:word}.", "{who}が{side:word}全体に{item}をつかう。", "A22"),
    "traded.paid": (
        "{who} is paid {silver:gap}." + _SILVER[0],
        "{who}が報酬の銀貨{silver:gap}枚を受け取る。" + _SILVER[1],
    ),
    "traded.charged": ("{who} pays {silver:gap}." + _SILVER[0], "{who}が銀貨{silver:gap}枚を支払う。" + _SILVER[1]),
    # Before a question for real dice
    "travelling": (
        "On the way, on day {day}: an even die brings enemies.",
        "{day}日目の移動。偶数ならエンカウントです。",
    ),
    "without_luck": ("With luck 0, only an odd die works", "運が0なので、奇数なら成功"),
    "checking_site": (
        "Day {day}, cycle {cycle}: a failure brings enemies.",
        "{day}日目、第{cycle}サイクルの遭遇判定。失敗するとエネミーが現れます。",
    ),
    "rolling_level": (
        "The level of {who} is the dice« + {added}».",
        "{who}のレベルを決めます«（出目＋{added}）»。",
    ),
    "gathering_without_table": (
        "This place has no table for its yield, so what is found is your choice.\nRecord it with ledger loot, or next time add --table NAME.",
        "この場所には採取表がないため、収穫はGMが決めます。\nledger loot で記録するか、次から --table 表の名前 を付けてください。",
    ),
    # Words
    "word.card_by_die": ("a card from the rest of the pack", "残りの山札から引くカード"),
    "word.modifier": ("modifier", "補正"),
    "word.whole_cast": ("everyone", "全員"),
    # Refusals
    "already_in_party": (
        "{who} is in the party already.\nTo see who is: ledger status",
        "{who}はすでにパーティにいます。\nメンバーの確認：ledger status",
    ),
    "join_after_fleeing": (
        "{who} fled from this fight, and comes back by rule A24.\nType: ledger encounter return {who:q}",
        "{who}はこの戦闘から逃走中です。戻るときはルールA24に従います。\n戻るには：ledger encounter return {who:q}",
    ),
    "party_how": (
        "Say one thing of the party: its members, who joins, or who leaves.\nGive names, or --add NAME, or --drop NAME.",
        "メンバー全員、加わる人、抜ける人のどれか一つを指定します。\n名前を並べるか、--add 名前、または --drop 名前 と書いてください。",
    ),
    "party_left_empty": (
        "That would leave nobody in the party.\nFirst add another with: ledger party --add NAME",
        "パーティに誰もいなくなってしまいます。\n先にほかのメンバーを加えてください：ledger party --add 名前",
    ),
    "no_enemy_named": (
        "No enemy is named.\nGive each as SPECIES:LEVEL. To list the species: ledger bestiary",
        "エネミーが指定されていません。\n種類:レベル の形で指定してください。種類の一覧：ledger bestiary",
    ),
    "enemy_name_taken": (
        '"{name}" already means someone else in this fight.\nChoose another name.',
        "「{name}」は、この戦闘ではほかの誰かを指します。\n別の名前にしてください。",
    ),
    "choice_of_other_rank": (
        "The rank came out as {rank}, and {species} is of another.\nChoose among {names}, or name it with --species and roll no rank.",
        "ランクは{rank}に決まりましたが、{species}は別のランクです。\n{names}から選ぶか、ランクを振らずに --species で指定してください。",
    ),
    "which_healer": (
        "More than one member could use {means}: {names}.\nSay who with --healer NAME.",
        "{means}をつかえるメンバーが複数います：{names}。\n--healer 名前 で指定してください。",
    ),
    "nobody_has_it": (
        "No member who is standing has {means}.\nTo see who has it: ledger show {means:q}",
        "動けるメンバーのなかに、{means}をつかえる人がいません。\n誰が持っているかの確認：ledger show {means:q}",
    ),
    "counted_twice": (
        "The count is given twice.\nWrite it once, after the item.",
        "個数が2回指定されています。\nアイテムのあとに1回だけ書いてください。",
    ),
    "modifier_and_result": (
        "A declared result takes no dice, so there is nothing to add a modifier to.\nGive --result or --modifier.",
        "結果を宣言するとダイスを振らないため、補正は加えられません。\n--result か --modifier のどちらかにしてください。",
    ),
    "nothing_to_modify": (
        "This move has no check of an ability to add a modifier to.\nLeave out --modifier.",
        "この行動には、補正を加えられる能力値の判定がありません。\n--modifier をはずしてください。",
    ),
    "harms_and_heals": (
        "{item} both does damage and heals or cures, so it is not clear whom it is for.\nGive it damage, or else hp, mp and cures.",
        "{item}にダメージと回復の両方があり、誰につかうものか決められません。\nダメージか回復（HP・MP・治癒）のどちらかにしてください。",
    ),
    "item_is_for_enemies": (
        "{item} does damage, and is used on enemies.\nKeep it for a fight.",
        "{item}はエネミーにダメージを与えるアイテムです。\n戦闘中につかってください。",
    ),
}

TONES: dict[str, Style] = {"more_came": "warn"}
