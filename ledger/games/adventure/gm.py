"""What the GM may decide in the middle of a fight: who comes, who runs, and what an enemy is called or goes for."""

from ledger.engine.event import Event
from ledger.games.adventure.meeting import raise_enemies, typed_group
from ledger.games.adventure.party import bring_in
from ledger.games.adventure.phases import settle
from ledger.games.adventure.scene import Deed, Move, Scene, SharedMove
from ledger.games.adventure.sheets import Enemy, Hero
from ledger.names import lookup, new_name, repeated, split_list
from ledger.refusal import Refusal


class Joined(Event):
    names: list[str]
    is_fighting: bool


class Join(Move, tag="encounter join"):
    """Latecomers join the party. In a fight, they act in its current or next phase."""

    argument_count = 1

    names: list[str]

    def play(self, scene: Scene) -> None:
        fight = scene.fight
        self.names = scene.draft.split_names(Hero, self.names)
        for name in self.names:
            if fight and name in fight.fled:
                raise Refusal("join_after_fleeing", who=name)
            if fight and name in fight.members:
                raise Refusal("already_fighting", who=name)
            if not fight and name in (hero.name for hero in scene.party):
                raise Refusal("already_in_party", who=name)
            bring_in(scene, scene.able(name) if fight else scene.draft.get(Hero, name))
        scene.tell(Joined(self.names, bool(fight)))
        settle(scene)


class MoreCame(Deed):
    pass


class AddEnemies(SharedMove, tag="encounter add"):
    enemy: list[str] = []

    def play(self, scene: Scene) -> None:
        fight = scene.battle
        if not self.enemy:
            raise Refusal("no_enemy_named")
        if self.players_dice:
            scene.leave_gms_dice_to_chance()
        self.enemy, group = typed_group(scene, fight.sort, self.enemy)
        scene.tell(MoreCame())
        fight.enemies += raise_enemies(scene, group, may_leave_out=False)


class RanAway(Event):
    who: str


class RunAway(Move, tag="encounter run"):
    """Those who run are out of the fight, and out of its XP."""

    argument_count = 1

    enemies: list[str]

    def play(self, scene: Scene) -> None:
        fight = scene.battle
        runners = [scene.foe(part) for word in self.enemies for part in split_list(word)]
        self.enemies = [enemy.name for enemy in runners]
        if not runners:
            raise Refusal("nobody_named")
        if twice := repeated(self.enemies):
            raise Refusal("named_twice", who=twice)
        for enemy in runners:
            scene.tell(RanAway(enemy.label))
            scene.draft.remove(enemy)
            fight.enemies.remove(enemy.name)
        fight.runaways += len(runners)
        settle(scene)


class EnemyNamed(Event):
    who: str
    called: str
    label: str


class NameEnemy(Move, tag="encounter name"):
    argument_count = 2

    target: str
    called: str

    def play(self, scene: Scene) -> None:
        enemy = scene.foe(self.target)
        self.target, self.called = enemy.name, new_name(self.called)
        others = [name for each in scene.enemies if each is not enemy for name in (each.called, each.species)]
        if lookup(self.called, others) or any(scene.draft.search(shape, self.called) for shape in (Hero, Enemy)):
            raise Refusal("enemy_name_taken", name=self.called)
        was, enemy.called = enemy.label, self.called
        scene.tell(EnemyNamed(was, enemy.called, enemy.label))


class Aimed(Event):
    who: str
    target: str


class Aim(Move, tag="encounter target"):
    """When it next picks a target, the enemy goes for `who`, whatever the cards say, if they are standing."""

    argument_count = 2

    target: str
    who: str

    def play(self, scene: Scene) -> None:
        enemy, hero = scene.foe(self.target), scene.present(scene.able(self.who))
        self.target, self.who, enemy.aim = enemy.name, hero.name, hero.name
        scene.tell(Aimed(enemy.label, hero.name))
