"""What the keys of world data mean, for `help add` and `help adjust`.

`keys.SECTION` is an example, with the keys that a new row must have as a third part. A key is explained by
`key.SECTION.KEY`, or else by `key.KEY`. `adjusted.KEY` comes first where `adjust` means something else by it.
"""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "keys_heading": ("Keys (* is required)", "キー（* は必須）"),
    "keys_more": (
        "For what each key means, type for example: ledger help add spell",
        "各キーの意味を見るには、たとえば：ledger ヘルプ 追加 魔法",
    ),
    "keys_see": (
        "For what each key means, type: ledger help add {section}",
        "各キーの意味を見るには：ledger ヘルプ 追加 {section:word}",
    ),
    "all_keys": ("The keys are: {names}.", "使えるキー：{names}"),
    "no_growth": (
        "Their HP and MP will not rise with level. For that, add the columns hp_per_level and mp_per_level, and import again.",
        "このままではレベルが上がってもHP・MPは増えません。増やすには「HP成長」「MP成長」の列を足して、もう一度取り込んでください。",
    ),
    "key_takes": ("{key}: {meaning}", "{key:key}：{meaning}"),
    "fields_of": ("Fields: {kind:word}", "{kind:word}の項目"),
    # Where a key's usual word would mislead
    "key_word.dice": ("dice", "ダイス"),
    "key_word.defence": ("defence", "防御"),
    "key_word.max_hp": ("max_hp", "最大HP"),
    "key_word.max_mp": ("max_mp", "最大MP"),
    # Examples
    "keys.spell": (
        "add spell Blizzard kind=attack cost=12 base=8 everyone=yes\nadd spell Chill kind=debuff cost=3 stat=body amount=-2 turns=2",
        "追加 魔法 吹雪 種類=攻撃 消費MP=12 基本値=8 全体=はい\n追加 魔法 冷気 種類=デバフ 消費MP=3 対象の値=体力 増減=-2 ターン数=2",
        "kind",
    ),
    "keys.item": (
        "add item Cordial price=20 hp=25\nadd item Spear price=60 slot=hand physical=3",
        "追加 アイテム 気つけ薬 価格=20 HP=25\n追加 アイテム 槍 価格=60 装備部位=手 物理ダメージ=3",
    ),
    "keys.species": (
        "add species Leech rank=1 hp=6 power=2 body=1",
        "追加 エネミー 大蛭 ランク=1 HP=6 体力参考値=2 体力=1",
        "rank hp",
    ),
    "keys.rank": ("add rank 2 min_level=8 max_level=16", "追加 ランク 2 レベル下限=8 レベル上限=16"),
    "keys.place": ("add place Saltmarket kind=town", "追加 場所 塩の市 種類=まち", "kind"),
    "keys.faction": ("add faction Fenfolk", "追加 陣営 沼の民"),
    "keys.territory": (
        "add territory Fen owner=Fenfolk outposts=Weir,Ford",
        "追加 領土 沼地 所有陣営=沼の民 前哨基地=堰、浅瀬",
        "owner",
    ),
    "keys.roll": ('add roll Leap "dice=2d6+{body}>=9"', '追加 登録ロール 跳躍 "ダイス=2d6+{body}>=9"', "dice"),
    "keys.table": (
        'add table Signs dice=1d6 "rows=1-3: Crows; 4-6: Silence"',
        "追加 ランダム表 前兆 ダイス=1d6 内容=1-3：鴉；4-6：静寂",
        "rows",
    ),
    "keys.player": ("add player Mika status=resting", "追加 プレイヤー ミカ 参加状況=休止中"),
    "keys.character": (
        "add character Teo hp=40 mp=30 hp_per_level=4 power=6 body=2 luck=1",
        "追加 キャラクター テオ HP=40 MP=30 HP成長=4 体力参考値=6 体力=2 運=1",
    ),
    "keys.npc": ("add npc Reed faction=Fenfolk", "追加 NPC 葦 陣営=沼の民", "faction"),
    # In several sections
    "key.reading": ("kana by which the name can be typed", "かなで名前を入力するための読み"),
    "key.description": ("what `show` says of it", "「表示」に出る説明文"),
    "key.memo": ("a remark, which the players can read", "覚え書き（プレイヤーも読めます）"),
    "key.hp": ("the maximum at level 1", "レベル1での最大値"),
    "key.mp": ("the maximum at level 1", "レベル1での最大値"),
    "key.hp_per_level": ("the HP that each level adds (0)", "1レベルごとに増えるHP（既定は0）"),
    "key.mp_per_level": ("the MP that each level adds (0)", "1レベルごとに増えるMP（既定は0）"),
    "key.power": ("the damage of a physical attack", "物理攻撃のダメージ"),
    "key.armour": ("taken off each blow", "受けるダメージから引く値"),
    "key.abilities": (
        "body, magic, luck or your own: body:2,luck:1, or just body=2",
        "体力、魔力、運、独自の能力値。体力=2 のようにも書けます",
    ),
    "key.spells": ("the spells known, with commas between", "覚えている魔法（「、」で区切る）"),
    "key.everyone": (
        "yes: it falls on all standing enemies, or all standing allies",
        "はい：戦闘不能でないエネミー全体、または味方全体が対象",
    ),
    "key.title": (
        "marshal, general, field-officer, company-officer, soldier, commander, vice-commander, high-captain, captain, knight",
        "元帥、将官、佐官、尉官、一般兵、団長、副団長、万騎長、千騎長、百騎長、十騎長、一般騎士",
    ),
    "key.faction": ("the faction that they belong to", "所属する陣営"),
    # Spells
    "key.spell.kind": (
        "attack, heal, cure, buff, debuff, ailment, other",
        "攻撃、回復、治癒、バフ、デバフ、状態異常、その他",
    ),
    "key.cost": ("the MP that it takes", "つかうのに必要なMP"),
    "key.base": ("its damage or healing", "ダメージや回復量"),
    "key.stat": (
        "what its effect changes: an ability, physical, magical, defence, or hp or mp each turn",
        "効果で変わる値：能力値、物理、魔法、防御、または毎ターンのHP、MP",
    ),
    "key.amount": ("by how much, such as 2 or -3", "変わる量（2、-3 など）"),
    "key.turns": ("how many of the bearer's actions it covers (3)", "効果が続く行動の回数（既定は3）"),
    "key.cancels": ("yes: the bearer loses those actions", "はい：効果の間は行動できない"),
    "key.spell.cures": (
        "the effects that a cure removes; by default any ailment",
        "治癒で消せる効果（省くとすべての状態異常）",
    ),
    # Items
    "key.price": ("in silver", "銀貨の枚数"),
    "key.item.hp": ("the HP that it restores", "回復するHP"),
    "key.item.mp": ("the MP that it restores", "回復するMP"),
    "key.revives": ("yes: it works on one who is down", "はい：戦闘不能の相手にも効く"),
    "key.item.cures": ("the effects that it removes", "消せる効果"),
    "key.damage": ("dealt to an enemy, which uses it up", "エネミーに与えるダメージ（使い捨て）"),
    "key.slot": ("where it is equipped, one item to a slot", "装備する部位（一つの部位に一つ）"),
    "key.physical": ("added to physical damage while equipped", "装備中、物理ダメージに加える値"),
    "key.magical": ("added to magic damage while equipped", "装備中、魔法ダメージに加える値"),
    "key.defence": ("taken off each blow while equipped", "装備中、受けるダメージから引く値"),
    # Species, ranks and places
    "key.rank": ("1 to 5", "1～5のいずれか"),
    "key.tameable": ("yes: it can be tamed", "はい：駆使できる"),
    "key.herd": ("yes: it comes in herds", "はい：群れで現れる"),
    "key.solitary_from_level": ("from this level on it comes alone", "このレベル以上なら一体で現れる"),
    "key.min_level": ("the lowest level of its enemies", "そのランクのエネミーの最低レベル"),
    "key.max_level": ("the highest level of its enemies", "そのランクのエネミーの最高レベル"),
    "key.place.kind": (
        "road, town, ruins, cave, deep-ruins, deep-cave, wasteland, peak",
        "街道、まち、廃墟、洞窟、廃墟の奥、洞窟の奥、荒れ地、山",
    ),
    "key.enemies": (
        "the species met there, which make it a gathering site",
        "出現するエネミー。書くと採取地になります",
    ),
    "key.table": ("the random table that `gather` rolls there", "採取で振るランダム表"),
    # Rolls, tables and players
    "key.dice": ("what is rolled", "振るダイス式"),
    "key.rows": ("faces and results: 1-3: Crows; 4-6: Silence", "出目と結果。1-3：鴉；4-6：静寂 のように書きます"),
    "key.player.status": ("active, resting, retired", "参加中、休止中、引退済み"),
    # Characters
    "key.character.hp": ("the maximum at level 1. An adventurer needs it", "レベル1での最大値。冒険では必須"),
    "key.max_hp": (
        "the maximum now. Beside it, hp is the current value",
        "現在の最大値。これを書くと、HPは現在値になります",
    ),
    "key.max_mp": (
        "the maximum now. Beside it, mp is the current value",
        "現在の最大値。これを書くと、MPは現在値になります",
    ),
    "key.level": ("from 1", "1以上"),
    "key.class": ("any word. giishi has its own XP table", "自由に書けます。祇畏士は経験値の表が異なります"),
    "key.xp": ("experience points", "持っている経験値"),
    "key.silver": ("the silver carried", "持っている銀貨の枚数"),
    "key.items": ("the items carried: Salve:2,Herb", "傷薬×2、薬草 のように書きます"),
    "key.equipped": ("which of them are equipped", "所持品のうち、装備しているもの"),
    "key.tamed": ("yes: a tamed monster", "はい：駆使している魔物"),
    "key.player": ("who plays them", "担当するプレイヤー"),
    "key.jobs": (
        "engineer, machine-knight, mechanic, shrine-maiden, priest, healing-magic",
        "機械技師、機械騎士、整備士、巫女、司祭、治療魔術",
    ),
    "key.fate": ("fit, awaiting_treatment, scarred, unfit, lost", "健在、治療待ち、後遺症あり、戦線離脱、ロスト"),
    "key.bans": ("the territories that they may not besiege again", "再攻城できない領土"),
    "key.treatments": ("the attempts at treatment so far", "これまでに試みた治療の回数"),
    # The war's map and NPCs
    "key.brigade": ("yes: it is the brigade", "はい：旅団として扱う"),
    "key.owner": ("the faction that holds it", "支配している陣営"),
    "key.lord": ("the PC who is its lord", "領主のPC"),
    "key.capital": ("yes: it is a capital", "はい：首都として扱う"),
    "key.outposts": ("their names, with commas between", "前哨基地の名前（「、」で区切る）"),
    "key.adjacent": ("its neighbours, which holds both ways", "隣の領土（相手側にも反映されます）"),
    "key.fallen": ("the outposts that have fallen", "陥落済みの前哨基地"),
    "key.number": ("within the faction; by default the next", "陣営内の番号（省くと次の番号）"),
    "key.defeats": ("how often they have been beaten", "これまでに敗北した回数"),
    "key.lost": ("yes: they are lost", "はい：ロストしている"),
    "key.absent": ("yes: they are away", "はい：不在として扱う"),
    # For `adjust`
    "adjusted.hp": ("the current value", "現在値"),
    "adjusted.mp": ("the current value", "現在値"),
    "adjusted.base_hp": ("the maximum at level 1", "レベル1での最大値"),
    "adjusted.base_mp": ("the maximum at level 1", "レベル1での最大値"),
    "adjusted.effects": ("the spells in effect: effects+=Venom", "かかっている魔法。+= で付け、-= ではずします"),
    "adjusted.abilities": ("one at a time: body+=1", "体力+=1 のように一つずつ"),
    "adjusted.items": ("one at a time: items.Salve+=2", "所持品.傷薬+=2 のように一つずつ"),
    "adjusted.outposts": (
        "one at a time: outposts.Weir=fallen, or standing",
        "前哨基地.堰=陥落（または健在）のように一つずつ",
    ),
}
