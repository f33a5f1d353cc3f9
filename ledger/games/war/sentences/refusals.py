"""Why a war move is refused, and what would lift it."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "no_open_battle": (
        "No {kind:word} battle is open.\nSee what is: ledger status",
        "進行中の{kind:record}はありません。\nledger status で確認できます。",
    ),
    "which_battle": (
        "Several open battles could be meant: {battles}.\nAdd --battle and one of them.",
        "該当しうる戦闘が複数あります：{battles}。\n--battle でどれかを指定してください。",
    ),
    "battle_over": (
        "{battle} is not open.\nType: ledger show {battle}",
        "{battle}は進行中ではありません。\nledger show {battle} で確認できます。",
    ),
    "wrong_battle_kind": (
        "This command does not apply to {battle} ({kind:word}).\nSee what it waits for: ledger show {battle}",
        "このコマンドは{battle}（{kind:record}）には使えません。\nledger show {battle} で進行状況を確認できます。",
    ),
    "changed_hands": (
        "{territory} has changed hands since {battle} opened.\nType: ledger siege cancel --battle {battle}",
        "{battle}の開始後に{territory}の所有陣営が変わりました。\nledger siege cancel --battle {battle} で中止できます。",
    ),
    "not_in_battle": (
        "{who} is not fighting in {battle}.\nType: ledger show {battle}",
        "{who}は{battle}に参加していません。\nledger show {battle} で確認できます。",
    ),
    "is_out": (
        "{who} is out of {battle} (W3).\nType: ledger show {battle}",
        "{who}は{battle}ですでに敗退しています（W3）。\nledger show {battle} で確認できます。",
    ),
    "out_of_turn": (
        "It is {next}'s turn in {battle}, not {who}'s (W3).\nEnter {next}'s attack first.",
        "{battle}は{who}ではなく{next}の手番です（W3）。\n先に{next}の攻撃を入力してください。",
    ),
    "which_target": (
        "{who} must name an opponent who is still in (W5).\nChoose from: {names}.",
        "{who}の攻撃対象を、残っている相手から指定してください（W5）。\n選べる相手：{names}。",
    ),
    "duel_needs_sides": (
        "A duel needs at least two sides.\nType them as: ledger duel start A B, or A,C B",
        "決闘には対戦相手が必要です。\n例：ledger duel start アヤ レン（2対1なら アヤ,ミオ レン）",
    ),
    "simple_terms": (
        "Simple dice settle two sides with one roll (W6).\nName two sides, and leave out --hits.",
        "簡易式ダイスは、二者の勝敗を1回のダイスで決めます（W6）。\n対戦する二者だけを指定し、--hits をはずしてください。",
    ),
    "is_lost": (
        "{who} is lost.\nThey can concede, or the battle can be cancelled.",
        "{who}はロストしています。\n降参するか、戦闘を中止してください。",
    ),
    "unfit_for_siege": (
        "{who} is {fate:word}, and takes no part in a siege (W29).\nSend someone else, or in an open battle: ledger siege concede {who:q}",
        "{who}は「{fate:word}」のため攻城戦に参加できません（W29）。\n別のPCにするか、進行中なら ledger siege concede {who:q} で降参します。",
    ),
    "judgement_pending": (
        "{who} declared and was beaten in {battle}, and can fight or treat nowhere else until it closes (W21).\nSee what it waits for: ledger show {battle}",
        "{who}は{battle}で宣言して敗れた前ロストPCで、その会戦が終わるまでほかで戦うことも治療することもできません（W21）。\nledger show {battle} で進行状況を確認できます。",
    ),
    "wrong_faction": (
        "{who} does not belong to {faction} (W8).\nSee who does: ledger roster {faction:q}",
        "{who}は{faction}の所属ではありません（W8）。\n所属者：ledger roster {faction:q}",
    ),
    "unaffiliated": (
        "{who} is unaffiliated, and can only reinforce (W8, W24).\nTo join a faction, type: ledger adjust {who:q} faction=NAME",
        "無所属の{who}は援軍としてしか参加できません（W8、W24）。\nledger adjust {who:q} 陣営=陣営名 で所属を変えられます。",
    ),
    "own_territory": (
        "{territory} belongs to {who}'s own faction (W8).\nSee the others: ledger map",
        "{territory}は{who}の自陣営の領土です（W8）。\nledger map で確認できます。",
    ),
    "is_banned": (
        "{who} is banned from this siege in {territory} since entry {entry} (W30).\nA win on the attacking side elsewhere lifts it.",
        "{who}は記録{entry}で敗れたため、{territory}への再攻城が禁止されています（W30）。\n他の領土に攻撃側で勝利すると解除されます。",
    ),
    "already_under_siege": (
        "{place} is already being fought over in {battle} (W8).\nFinish or cancel that first.",
        "{place}ではすでに{battle}が進行中です（W8）。\n先に決着させるか中止してください。",
    ),
    "already_fallen": (
        "{outpost} in {territory} has fallen already (W8).\nSee what stands: ledger map",
        "{territory}の{outpost}は陥落済みです（W8）。\nledger map で確認できます。",
    ),
    "defender_or_captain": (
        "An outpost battle has one defender (W15).\nGive --defender PC, or for a solo battle --captain NPC.",
        "前哨戦の防衛側は、部隊長を一人だけ指定します（W15）。\n--defender PC か、ソロなら --captain NPC を付けてください。",
    ),
    "npc_unavailable": (
        "{who} is lost or absent (W11).\nChoose another: ledger roster",
        "{who}はロストまたは不在です（W11）。\nledger roster から別のNPCを選んでください。",
    ),
    "not_an_engineer": (
        "Only an engineer brings machine knights, and {who} is not one (W10).\nLeave out --knight.",
        "機械騎士を連れて行けるのは機械技師だけで、{who}は違います（W10）。\n--knight をはずしてください。",
    ),
    "not_a_machine_knight": (
        "{who} is not a machine knight who can be brought (W10).\nLeave them out.",
        "{who}は連れて行ける機械騎士ではありません（W10）。\n指定からはずしてください。",
    ),
    "already_mustered": (
        "The {side:word} has mustered in {battle} (W9).\nType: ledger show {battle}",
        "{battle}の{side:word}側は編成済みです（W9）。\nledger show {battle} で確認できます。",
    ),
    "not_mustered": (
        "The {side:word} has not mustered in {battle} (W9).\nType: ledger siege muster {side} --battle {battle}",
        "{battle}の{side:word}側はまだ編成していません（W9）。\nledger siege muster {side} --battle {battle} と入力してください。",
    ),
    "must_choose": (
        "The {side:word} is out of troops in {battle}, and must choose (W13).\nType: ledger siege sortie, or ledger siege retreat",
        "{battle}の{side:word}側は兵員が尽き、出動か撤退を選ぶ必要があります（W13）。\n出動は ledger siege sortie、撤退は ledger siege retreat です。",
    ),
    "troops_remain": (
        "No side in {battle} has that choice now: it comes on running out of troops (W13).\nTo give up, type: ledger siege concede attack (or defence)",
        "出動か撤退を選べるのは、兵員を使い果たしたときです（W13、{battle}）。\n降参は ledger siege concede attack（防衛側なら ledger siege concede defence）です。",
    ),
    "winner_stays_on": (
        "{who:troop} was not beaten in the last bout, and stays on (W12).\nPick only for a side that lost.",
        "直前の戦闘ダイスで敗れていない{who:troop}が続けて戦います（W12）。\n負けた側だけ指定してください。",
    ),
    "outposts_standing": (
        "{territory}'s fort is shielded by outposts that stand: {names} (W8).\nType: ledger siege outpost {territory:q} {first:q} --attacker PC --defender PC",
        "{territory}には陥落していない前哨基地があります：{names}（W8）。\n先に前哨戦を行ってください：ledger siege outpost {territory:q} {first:q} --attacker PC --defender PC",
    ),
    "no_defender_yet": (
        "{battle} has no defender yet (W16).\nType: ledger siege defend PC --battle {battle}",
        "{battle}にはまだ防衛側がいません（W16）。\nledger siege defend PC --battle {battle} と入力してください。",
    ),
    "already_defended": (
        "{battle} is defended by {names} (W16).\nType: ledger show {battle}",
        "{battle}は{names}が防衛しています（W16）。\nledger show {battle} で確認できます。",
    ),
    "too_soon_to_claim": (
        "{battle} is open to defenders until {deadline:time} (W16).\nClaim it then.",
        "{battle}の防衛側の募集は{deadline:time}までです（W16）。\n期限後に不戦勝にできます。",
    ),
    "already_declared": (
        "{who} has declared already, for good (W20).\nGo on with: ledger siege attack",
        "{who}はすでに宣言しています（W20）。\nledger siege attack で続けてください。",
    ),
    "awaits_reinforcement": (
        "The {side:word} is beaten in {battle} (W22).\nType: ledger siege reinforce PC, or ledger siege close",
        "{battle}は{side:word}側が敗北しています（W22）。\n援軍は ledger siege reinforce PC、援軍なしで終えるなら ledger siege close です。",
    ),
    "nobody_beaten": (
        "Neither side of {battle} is beaten (W22).\nFight on, or end it early with: ledger siege concede (or cancel)",
        "{battle}ではまだどちらも敗北していません（W22）。\n続けるか、ledger siege concede（降参）または ledger siege cancel（中止）で終えてください。",
    ),
    "has_fought": (
        "{who} has fought in {battle} already (W23).\nSend someone else.",
        "{who}はすでに{battle}で戦っています（W23）。\n別のPCにしてください。",
    ),
    "no_reinforcements_left": (
        "No reinforcement is left in {battle} (W23).\nType: ledger siege close",
        "{battle}の援軍は上限に達しています（W23）。\nledger siege close で終了します。",
    ),
    "reinforcer_needs_reason": (
        '{who} is unaffiliated, and needs a reason to reinforce (W24).\nAdd: --note "the reason"',
        '無所属の{who}が援軍に入るには理由が必要です（W24）。\n--note "理由" を付けてください。',
    ),
    "nothing_to_continue": (
        "The PC just beaten had not declared, so {who} cannot continue (W25).\nUse --declare for +25, or neither.",
        "直前に敗れたPCは宣言していないため、{who}は続行できません（W25）。\n--declare で新たに宣言する（+25）か、どちらも付けないでください。",
    ),
    "continue_or_declare": (
        "{who} can continue or declare afresh, not both (W25).\nGive one of the two.",
        "{who}が選べるのは続行か新たな宣言のどちらかです（W25）。\n片方だけ付けてください。",
    ),
    "no_lord": (
        "Only a lord renames outposts, and {territory} has none (W19).\nType: ledger adjust {territory:q} lord=PC",
        "前哨基地に命名できるのは領主だけで、{territory}にはいません（W19）。\nledger adjust {territory:q} 領主=PC で設定できます。",
    ),
    "needs_no_treatment": (
        "{who} is not awaiting treatment, but {fate:word} (W26).\nSee why: ledger why {who:q} fate",
        "{who}は治療待ちではなく「{fate:word}」です（W26）。\n経緯：ledger why {who:q} fate",
    ),
    "bonus_undecided": (
        "{who}'s treatment has been rolled ({total}), and waits for its bonus (W28).\nType: ledger heal {who:q} --bonus (or --no-bonus)",
        "{who}の治療ダイスは振り終えており（{total}）、治療補正（+25）を使うかどうかの決定待ちです（W28）。\n使うなら ledger heal {who:q} --bonus、使わないなら --no-bonus です。",
    ),
    "treat_how": (
        "Say who treats {who} (W26).\nGive --healer NAME for each, or --lost if nobody will.",
        "{who}を治療するPCを指定してください（W26）。\n一人ずつ --healer 名前、誰も治療しないなら --lost です。",
    ),
    "treated_before": (
        "{who} has had the one treatment of a lifetime (W26, ruling treatment_limit).\nType: ledger heal {who:q} --lost",
        "{who}は生涯一度の治療をすでに受けています（W26、ハウスルール treatment_limit）。\nledger heal {who:q} --lost でロストを確定します。",
    ),
    "heals_self": (
        "{who} cannot treat themselves (W26).\nName another healer.",
        "{who}は自分を治療できません（W26）。\n別のPCを指定してください。",
    ),
    "cannot_treat": (
        "{who} is {fate:word}, and cannot treat anyone (W26).\nName another healer.",
        "{who}は「{fate:word}」のため治療できません（W26）。\n別のPCを指定してください。",
    ),
    "healer_needs_reason": (
        '{who} is not of the patient\'s faction, and needs a reason (W26).\nAdd: --note "the reason"',
        '他陣営・無所属の{who}が治療するには理由が必要です（W26）。\n--note "理由" を付けてください。',
    ),
    "no_skilled_healer": (
        "No healer here can add 25 (W28).\nThat takes a shrine maiden, a priest, brigade healing magic that was "
        "already registered, or a mechanic for a machine knight. Leave out --bonus.",
        "治療補正（+25）を使えるPCがいません（W28）。\n使えるのは巫女、司祭、事前に治療魔術を申請した旅団員、"
        "機械騎士に対する整備士です。--bonus をはずしてください。",
    ),
    "number_taken": (
        "{who} already has number {number} in {faction} (W11).\nGive another number.",
        "{faction}の{number}番はすでに{who}です（W11）。\n別の番号にしてください。",
    ),
    "bad_outpost_edit": (
        "Outposts are changed one at a time.\nType: ledger adjust {territory:q} outposts.NAME=fallen (or standing), or outposts+=NAME",
        "前哨基地は一つずつ変更します。\nledger adjust {territory:q} 前哨基地.名前=陥落（戻すなら 健在）、追加は 前哨基地+=名前",
    ),
    "no_die_to_roll": (
        "{who} has no die to roll now.«\nThe dice of {names} are waited for.»",
        "{who}がいま振るダイスはありません。«\n{names}のダイスを待っています。»",
    ),
    "duel_awaits_dice": (
        "Duel {battle} is open between these fighters, and waits for the dice of {names}.\nRoll them with --for, or for other terms first type: ledger duel cancel --battle {battle}",
        "同じ顔ぶれの決闘{battle}が{names}のダイスを待っています。\n--for で振ってください。条件を変えるなら先に：ledger duel cancel --battle {battle}",
    ),
    "order_not_set": (
        "The order of attack in {battle} is not yet set.\nTo see whose die is waited for, type: ledger show {battle}",
        "{battle}の攻撃順がまだ決まっていません。\n誰のダイス待ちかは ledger show {battle} で確認できます。",
    ),
    "order_is_set": (
        "The order of attack in {battle} is set already (W17).\nTo see whose turn it is, type: ledger show {battle}",
        "{battle}の攻撃順はもう決まっています（W17）。\n誰の手番かは ledger show {battle} で確認できます。",
    ),
    "has_rolled_for": (
        "That side's die is already rolled, for {who:troop}.\nSend another in at the next bout.",
        "その側の戦闘ダイスは{who:troop}の分として振り済みです。\n配備の変更は次の戦闘ダイスで行ってください。",
    ),
}
