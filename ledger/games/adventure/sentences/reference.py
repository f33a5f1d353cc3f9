"""Looking up items, spells, species and places."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    # What an item or a spell does
    "does_damage": (
        "{amount} damage to «{everyone:if}every»«{everyone:unless}one» enemy",
        "エネミー«{everyone:if}全体»«{everyone:unless}一体»に{amount}ダメージ",
    ),
    "does_restore": ("restores {pool}«{everyone:if} to every ally»", "«{everyone:if}味方全員の»{pool}回復"),
    "does_cure": ("cures {name}«{everyone:if} in every ally»", "«{everyone:if}味方全員の»{name}を治す"),
    "does_revive": ("revives", "戦闘不能から復帰"),
    "does_equip": ("equipment« ({slot})»", "装備品«（{slot:word}）»"),
    "does_modify": ("{stat:stat} {amount:signed}", "{stat:stat}{amount:signed}"),
    "does_tick": ("{stat:stat} {amount:signed} a turn", "毎ターン{stat:stat}{amount:signed}"),
    "does_cancel": ("cannot act", "行動不能"),
    "does_last": ("for {turns} turn«{is_one:unless}s»", "{turns}ターン持続"),
    "does_nothing": ("no effect under the rules", "ルール上の効果なし"),
    "does_spell.attack": (
        "{base} damage to «{everyone:if}every»«{everyone:unless}one» enemy",
        "エネミー«{everyone:if}全体»«{everyone:unless}一体»に{base}ダメージ",
    ),
    "does_spell.heal": (
        "restores HP {base}«{everyone:if} to every ally»",
        "«{everyone:if}味方全員の»HP {base}回復",
    ),
    "does_spell.cure": (
        "cures an ailment«{everyone:if} in every ally»",
        "«{everyone:if}味方全員の»状態異常を一つ治す",
    ),
    "does_spell.buff": (
        "on «{everyone:if}every»«{everyone:unless}one» ally",
        "味方«{everyone:if}全員»«{everyone:unless}一人»を強化",
    ),
    "does_spell.debuff": (
        "on «{everyone:if}every»«{everyone:unless}one» enemy",
        "エネミー«{everyone:if}全体»«{everyone:unless}一体»を弱体化",
    ),
    "does_spell.ailment": (
        "an ailment on «{everyone:if}every»«{everyone:unless}one» enemy",
        "エネミー«{everyone:if}全体»«{everyone:unless}一体»に状態異常",
    ),
    "does_spell.other": ("as the table agrees", "効果は卓で相談"),
    "spell_with_cost": ("{name} (MP {cost})", "{name}（MP {cost}）"),
    "casting_takes.attack": (
        "a magic check, and the MP even on a failure (A18)",
        "魔力判定。失敗してもMPを消費（A18）",
    ),
    "casting_takes.heal": (
        "no check, or a luck check to revive (A19, A36)",
        "不要。戦闘不能から復帰させるときは運判定（A19、A36）",
    ),
    **dict.fromkeys(
        ("casting_takes.cure", "casting_takes.buff", "casting_takes.debuff", "casting_takes.ailment"),
        ("a magic check, and the MP even on a failure (A20)", "魔力判定。失敗してもMPを消費（A20）"),
    ),
    "casting_takes.other": (
        "a magic check, and the MP only on a success (A21)",
        "魔力判定。成功したときだけMPを消費（A21）",
    ),
    "carrier": ("{who} ×{count}«{is_equipped:if} (equipped)»", "{who} ×{count}«{is_equipped:if}（装備中）»"),
    # A species
    "trait_armour": ("armour {amount}", "装甲{amount}"),
    "trait_tameable": ("tameable", "駆使できる"),
    "trait_herd": ("comes in herds", "群れで出現"),
    "trait_solitary": ("never two« from level {level}»", "«レベル{level}以上は»一体のみ"),
    "pool_growth": ("{base}« (+{growth})»", "{base}«（+{growth}）»"),
    "pool_growth_in_full": (
        "{base}«{growth:if} at level 1, +{growth} a level»",
        "{base}«{growth:if}（レベル1のとき。1レベルごとに+{growth}）»",
    ),
    "level_dice": (
        "{count}D6«{added:signed}»«, at least {low}»«, at most {high}»",
        "{count}D6«{added:signed}»«、下限{low}»«、上限{high}»",
    ),
    "pattern": ("{steps:word}, and round again", "{steps:word}の順に繰り返す"),
    "pattern_blows_only": ("physical attacks only", "物理攻撃のみ"),
    # A place
    "enemies_of_rank": ("rank {rank} enemies", "ランク{rank}のエネミー"),
    "place_is_site": ("a gathering site, with a check each cycle (A7)", "採取地（サイクルごとに遭遇判定、A7）"),
    # The lists
    "heading_rank": ("Rank {rank}: level {levels}", "ランク{rank}（レベル {levels}）"),
    "bestiary_key": (
        "HP and MP are at level 1. In brackets is what each further level adds.",
        "HPとMPはレベル1の値で、かっこ内は1レベルごとの増加分です。",
    ),
    "bestiary_veiled": (
        "? is not shown while that species is being fought.",
        "戦闘中のエネミーのHPとMPは伏せています。",
    ),
    "spells_key": (
        "The caster's level bonus adds to damage and healing, and equipment to damage (A16, A18).",
        "ダメージと回復量にはレベル補正が、ダメージにはさらに装備の補正が加わります（A16、A18）。",
    ),
    "none_listed": ("There are none.", "該当するものはありません。"),
    # Under a refusal over an unknown name
    "how_to_add.item": (
        "To add it: ledger add item {name:q} price=…",
        "新しく登録するには：ledger add アイテム {name:q} 価格=…",
    ),
    "how_to_add.spell": (
        "To add it: ledger add spell {name:q} kind=attack cost=… base=…",
        "新しく登録するには：ledger add 魔法 {name:q} 種類=攻撃 消費MP=… 基本値=…",
    ),
    "how_to_add.species": (
        "To add it: ledger add species {name:q} rank=… hp=… power=…",
        "新しく登録するには：ledger add エネミー {name:q} ランク=… HP=… 体力参考値=…",
    ),
    "how_to_add.place": (
        "To add it: ledger add place {name:q} kind=town",
        "新しく登録するには：ledger add 場所 {name:q} 種類=まち",
    ),
    "word.does": ("effect", "効果"),
    "word.casting_takes": ("takes", "判定"),
    "word.nobody": ("nobody", "なし"),
    "word.traits": ("traits", "特徴"),
    "word.spells_and_traits": ("spells and traits", "魔法・特徴"),
    "word.carried_by": ("carried by", "所持者"),
    "word.known_by": ("known by", "習得者"),
    "word.cast_by": ("cast by", "つかうエネミー"),
    "word.found_at": ("found at", "出現場所"),
    "word.pattern": ("pattern", "行動パターン"),
    "word.step_blow": ("attack", "物理攻撃"),
    "word.step_spell": ("spell", "魔法"),
    "word.ranks": ("ranks", "出現ランク"),
    "word.hand": ("hand", "手"),
    "word.arm": ("arm", "腕"),
    "word.min_level": ("lowest level", "レベル下限"),
    "word.max_level": ("highest level", "レベル上限"),
    "word.tameable": ("tameable", "駆使可能"),
    "word.herd": ("herd", "群れ"),
    "word.solitary_from_level": ("alone from level", "単独になるレベル"),
    "word.revives": ("revives", "戦闘不能から復帰"),
    "word.cures": ("cures", "治す状態異常"),
    "word.slot": ("slot", "装備部位"),
    "word.base": ("base", "基本値"),
    "word.stat": ("stat", "対象の値"),
    "word.amount": ("amount", "増減"),
    "word.turns": ("turns", "ターン数"),
    "word.cancels": ("cancels actions", "行動不能"),
}
