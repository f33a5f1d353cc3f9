"""Why an adventure move is refused, and what would be legal."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "no_fight": (
        "No fight is under way.\nType: ledger encounter start",
        "戦闘中ではありません。\nledger encounter start で開始できます。",
    ),
    "fight_under_way": (
        "A fight is under way.\nPlay it out (ledger status), or type: ledger encounter end",
        "戦闘中です。\n戦闘を進める（ledger status）か、ledger encounter end で打ち切ってください。",
    ),
    "encounter_is_due": (
        "An encounter is due, and the clock waits for it (A8).\nType: ledger encounter start (or, to waive it, ledger encounter end)",
        "エンカウントが発生しており、時間は進められません（A8）。\nledger encounter start で戦闘を開始するか、ledger encounter end でエンカウントを取りやめてください。",
    ),
    "no_party": (
        "There is no party: nobody has an adventure sheet.\nType: ledger add character NAME hp=40 mp=30 power=6",
        "パーティのメンバーがいません。\nledger add キャラクター 名前 HP=40 MP=30 体力参考値=6 で追加できます。",
    ),
    "nobody_can_fight": (
        "The whole party is down (A33).\nType: ledger heal NAME --time",
        "全員が戦闘不能です（A33）。\nledger heal 名前 --time で復帰できます。",
    ),
    "is_down": (
        "{who} is down (A33).\nRevive them first: ledger heal --help",
        "{who}は戦闘不能です（A33）。\n復帰の方法：ledger heal --help",
    ),
    "is_away": (
        "{who} has left the party until the next session (A34).\nType: ledger session start",
        "{who}はこのセッションから離脱しています（A34）。\nledger session start で次のセッションを始めると復帰します。",
    ),
    "not_in_party": (
        "{who} is not with the party.\nSee who is: ledger status",
        "{who}はパーティにいません。\nledger status で確認できます。",
    ),
    "enemies_turn": (
        "It is the enemies' phase (A15).\nType: ledger encounter enemies",
        "エネミーの手番です（A15）。\nledger encounter enemies と入力してください。",
    ),
    "party_turn": (
        "It is the party's phase (A15). Still to act: {names}.\nType, for example: ledger encounter attack NAME",
        "パーティの手番です（A15）。未行動：{names}。\n例：ledger encounter attack 名前",
    ),
    "already_acted": (
        "{who} has acted this turn.\nStill to act: {names}.",
        "{who}はこのターン行動済みです。\n未行動：{names}。",
    ),
    "cannot_act": (
        "{who} cannot act under {effect} (A20).\nLet the others act, or cure it.",
        "{who}は{effect}の効果で行動できません（A20）。\nほかのメンバーを行動させるか、状態異常を治してください。",
    ),
    "has_fled": (
        "{who} has fled (A24).\nType: ledger encounter return {who:q}",
        "{who}は逃走中です（A24）。\nledger encounter return {who:q} で戻れます。",
    ),
    "has_not_fled": (
        "{who} has not fled (A24).\nSee whose move it is: ledger status",
        "{who}は逃走していません（A24）。\nledger status で手番を確認できます。",
    ),
    "too_soon_after_fleeing": (
        "{who} fled, and has no action until the fight's next cycle (A24).\nWait for turn {turn}.",
        "逃走した{who}は、戦闘の次のサイクルまで行動できません（A24）。\n第{turn}ターンまで待ってください。",
    ),
    "already_fighting": (
        "{who} is in the fight already.\nLeave them out of --with.",
        "{who}はすでに戦闘に参加しています。\n--with からはずしてください。",
    ),
    "no_such_foe": (
        'No enemy "{typed}" is standing.\nChoose from those that are left: {names}.',
        "「{typed}」というエネミーは残っていません。\n残っているエネミーから選んでください：{names}。",
    ),
    "spell_not_known": (
        "{who} does not know {spell}«, only {names}».\nTo learn it, type: ledger adjust {who:q} spells+={spell:q}",
        "{who}は{spell}を覚えていません«（習得済み：{names}）»。\nledger adjust {who:q} 魔法+={spell:q} で習得できます。",
    ),
    "not_enough_mp": (
        "{who} has {mp} MP, and this costs {cost} (A18).\nChoose another action.",
        "{who}のMPは{mp}で、消費MP{cost}に足りません（A18）。\n別の行動を選んでください。",
    ),
    "strong_needs_mp": (
        "{who} has {mp} MP, and this strong attack needs {cost} (A25).\nLeave out --strong.",
        "{who}のMPは{mp}で、強攻撃に必要な{cost}に足りません（A25）。\n--strong をはずしてください。",
    ),
    "strong_impossible": (
        "{who}'s strong attack would need {target} on 2D6 (A25).\nLeave out --strong; the count starts again next session.",
        "{who}の強攻撃は目標値が{target}で、2D6では届きません（A25）。\n--strong をはずしてください。目標値は次のセッションで元に戻ります。",
    ),
    "not_strong_spell": (
        "{spell} deals no damage, so it cannot be strong (A25).\nLeave out --strong.",
        "{spell}は攻撃魔法ではないため、強攻撃にできません（A25）。\n--strong をはずしてください。",
    ),
    "not_healing_spell": (
        "{spell} does not heal, cure or strengthen.\nFor other magic, see: ledger magic --help",
        "{spell}は回復・治癒・バフの魔法ではありません。\nそれ以外の魔法：ledger magic --help",
    ),
    "nothing_to_cure": (
        "{who} has no ailment that {spell} removes (A20).\nChoose another target or action.",
        "{who}には{spell}で治せる状態異常がありません（A20）。\n別の対象か行動を選んでください。",
    ),
    "needs_revival": (
        "{who} is down, and this would not revive them (A36).\nUse a healing spell, a medicine for what is at 0, or: ledger heal {who:q} --time",
        "{who}は戦闘不能で、それでは復帰できません（A36）。\n回復魔法、0になったHP・MPに効く特効薬、または ledger heal {who:q} --time を使います。",
    ),
    "nothing_to_declare": (
        "This takes no check, so there is no result to declare.\nLeave out --result.",
        "判定のない行動なので、結果は宣言できません。\n--result をはずしてください。",
    ),
    "medicine_wasted": (
        "{who} lacks nothing that {item} restores, so it would be wasted (A36).\nUse it on someone who is down or hurt.",
        "{who}に{item}をつかっても効果がなく、無駄になります（A36）。\n戦闘不能か消耗している相手につかってください。",
    ),
    "which_patient": (
        "{item} could revive any of: {names} (A36).\nName one of them after the item.",
        "{item}で復帰できる相手が複数います：{names}（A36）。\nアイテム名のあとに対象を指定してください。",
    ),
    "not_down": (
        "{who} is not down, so time has nothing to revive (A36).\nType: ledger rest",
        "{who}は戦闘不能ではありません（A36）。\n回復には ledger rest を使います。",
    ),
    "heal_how": (
        "Say in which one way {who} is healed.\nGive --spell SPELL or --item ITEM, each with any --healer NAME, or else --time.",
        "{who}を回復する方法を一つ選んでください。\n--spell 魔法 か --item アイテム（必要なら --healer 名前 も）、または --time を指定します。",
    ),
    "item_not_carried": (
        "{who} has too few of {item}: {count}.\nSee what they carry: ledger show {who:q}",
        "{who}の{item}が足りません（所持数{count}）。\n所持品：ledger show {who:q}",
    ),
    "not_enough_silver": (
        "{who} has {silver} silver, and this takes {cost}.\nPool it first: ledger give --help",
        "{who}の銀貨は{silver}枚で、{cost}枚に足りません。\n受け渡し：ledger give --help",
    ),
    "nothing_named": (
        "No items or silver were named.\nName items, or give --silver N.",
        "アイテムも銀貨も指定されていません。\nアイテム名か --silver 枚数 を指定してください。",
    ),
    "count_needs_item": (
        "--count is how many of an item, and none was named.\nName the item, or leave --count out.",
        "--count はアイテムの個数ですが、アイテムが指定されていません。\nアイテム名を書くか、--count をはずしてください。",
    ),
    "not_equipment": (
        "{item} is not equipment.\nTo make it so, type: ledger add item {item:q} physical=1",
        "{item}は装備品ではありません。\nledger add アイテム {item:q} 物理ダメージ=1 で装備品にできます。",
    ),
    "not_equipped": (
        "{who} does not have {item} equipped.\nLeave out --off to equip it.",
        "{who}は{item}を装備していません。\n装備するなら --off をはずしてください。",
    ),
    "already_equipped": (
        "{who} has {item} equipped already.\nAdd --off to put it away.",
        "{who}はすでに{item}を装備しています。\nはずすなら --off を付けてください。",
    ),
    "nothing_forfeited": (
        "{who} has no choice to make: it comes after a wipe outside a town, before time passes (A37).\nTo correct items, see: ledger adjust --help",
        "{who}が残す所持品を選べるのは、まちの外での全滅後、時間が経つまでです（A37）。\n所持品の修正：ledger adjust --help",
    ),
    "bad_keep": (
        "{who} keeps exactly {count} of: {items:items} (A37).\nName that many, repeating a name to keep several.",
        "{who}が残せるのは、{items:items}のうち{count}個です（A37）。\nその数だけ指定してください。同じ物は名前を繰り返します。",
    ),
    "not_a_site": (
        "This is no gathering site (A7).« These are: {names}.»\nType: ledger go PLACE",
        "ここは採取地ではありません（A7）。«採取地：{names}。»\nledger go 場所 で移動します。",
    ),
    "start_after_play": (
        "The world starts at {place}, but play has begun and the party is elsewhere.\nTake `start` out of the file. To move the party afterwards, type: ledger go {place:q}",
        "この世界の開始地点は{place}ですが、すでにプレイが始まり、パーティは別の場所にいます。\nファイルから `start` の行を消してください。取り込み後に移動するには：ledger go {place:q}",
    ),
    "no_species": (
        "No species in the bestiary can appear here (A9).\nName one with --species, or add one: ledger add species NAME rank=1 hp=9",
        "ここに出現できるエネミーがいません（A9）。\n--species で指定するか、ledger add エネミー 名前 ランク=1 HP=9 で追加してください。",
    ),
    "enemy_or_species": (
        "--enemy types the whole group.\nLeave out --rank and --species.",
        "--enemy を使うときは、出現するエネミーをすべて --enemy で指定します。\n--rank と --species をはずしてください。",
    ),
    "rank_mismatch": (
        "{species} is of rank {rank}.\nLeave out --rank.",
        "{species}はランク{rank}です。\n--rank をはずしてください。",
    ),
    "solitary": (
        "A group holds at most one {species} of that level (A14).\nLeave the others out.",
        "そのレベルの{species}は群れに一体しかいません（A14）。\n二体目からは指定しないでください。",
    ),
    "not_tameable": (
        "{species} cannot be tamed.\nChoose a tameable species.",
        "{species}は駆使できません。\n駆使できるエネミーを選んでください。",
    ),
    "wrong_species_for_raid": (
        "Only tameable species raid, and {species} is not one (A39).\nChoose another.",
        "襲撃に現れるのは駆使できるエネミーだけで、{species}は違います（A39）。\n別の種類を選んでください。",
    ),
    "wrong_species_for_hunt": (
        "Tameable species such as {species} are not hunted (A40).\nChoose another.",
        "駆使できる{species}は討伐の対象になりません（A40）。\n別の種類を選んでください。",
    ),
    "no_hunt": (
        "A hunt is open only for four cycles after a raid's third fight (A40).\nFor an ordinary fight, type: ledger encounter start",
        "討伐に参加できるのは、襲撃で三連戦したあとの4サイクルだけです（A40）。\n通常の戦闘は ledger encounter start です。",
    ),
    "hunt_needs_spell": (
        "A hunt's mage casts {spell}, which this world lacks (A41).\nType: ledger add spell {spell} kind=attack cost=6 base=7",
        "討伐の魔導士がつかう{spell}が、この世界にありません（A41）。\nledger add 魔法 {spell} 種類=攻撃 消費MP=6 基本値=7 で追加してください。",
    ),
    "bad_rank_table": (
        "rank_table is the highest 2D6 of each rank: five rising numbers, from 2 or more, ending in 12 (A10).\nFor example: 5,8,9,11,12",
        "rank_table は各ランクの2D6の上限で、2以上の数を小さい順に5つ並べ、最後を12にします（A10）。\n例：5,8,9,11,12",
    ),
    # Why a correction changes who draws cards
    "no_longer.fell": ("{who} would no longer go down", "{who}が倒れなくなる"),
    "newly.fell": ("{who} would be down", "{who}が先に倒れる"),
    "no_longer.fled": ("{who} would no longer get away", "{who}が逃げられなくなる"),
    "newly.fled": ("{who} would have got away", "{who}が先に逃げる"),
    "no_longer.got_up": ("{who} would stay down", "{who}が復帰しなくなる"),
    "newly.got_up": ("{who} would be back on their feet", "{who}が復帰する"),
    # World data
    "bounds_reversed": (
        "Rank {rank}'s min_level is above its max_level.\nSwap them.",
        "ランク{rank}のレベルの下限（`min_level`）が、上限（`max_level`）より大きくなっています。\n入れ替えてください。",
    ),
}
