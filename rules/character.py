"""A character: traits, the four tracks, and what follows from them."""

from collections.abc import Container
from enum import StrEnum, auto
from functools import cached_property

from rules import carrying
from rules.effect import Effect, Lasts, Stat, changed_by
from rules.gear import Item, Shield
from rules.saved_roll import SavedRoll
from rules.traits import ATTRIBUTE_OF, Attribute, Background, Skill, Track
from rules.value import Entity, Value

MOST_SPORES = 99
_OLD_SCHOOL = "potentials/Old School"
_UNRATED = {Skill.INITIATIVE: Skill.REACTION, Skill.MENTAL_DEFENSE: None}
_MAXIMA = {track: Stat(f"{track}_maximum") for track in Track}


class Defense(StrEnum):
    """How a character answers an attack."""

    DODGE = auto()
    BLOCK = auto()
    PASSIVE = auto()
    ASK = auto()


class Profile(Value, frozen=True):
    """The part of a sheet that no roll uses."""

    culture: str = ""
    concept: str = ""
    cult: str = ""
    rank: str = ""
    notes: str = ""
    backgrounds: dict[Background, int] = {}
    xp: int = 0
    """Not yet spent."""


class Character(Entity, frozen=True, tag="character"):
    """The sheet of a player's character or of an NPC."""

    name: str
    owner: int | None = None
    """The player. An NPC has none."""
    attributes: dict[Attribute, int] = {}
    skills: dict[Skill, int] = {}
    pools: dict[Skill, int] = {}
    """Whole pools, as a stat block gives them. They stand in for attribute + skill."""
    raised: dict[Track, int] = {}
    """How far each maximum was raised (or lowered) from its formula."""
    marked: dict[Track, int] = {}
    """Ego spent, wounds taken, and spore points."""
    permanent_spores: int = 0
    effects: tuple[Effect, ...] = ()
    gear: tuple[Item, ...] = ()
    money: int = 0
    """In Drafts."""
    dinars: int = 0
    defends: Defense | None = None
    """The standing answer to an attack. By default a player is asked and an NPC is passive."""
    ego_order: int | None = None
    """The standing order for initiative: the bot rolls for them, with this much Ego."""
    orders_wait: bool = False
    """Their standing orders apply only at a deadline, or while their player is away."""
    hidden: bool = False
    """An NPC in a fight whom the players have not seen yet."""
    profile: Profile = Profile()
    portrait: str | None = None
    had_first_aid: bool = False
    days_mending: int = 0
    exhausted: bool = False
    """They spent their last Ego and are still conscious. Any change to their Ego ends that."""
    saved_rolls: tuple[SavedRoll, ...] = ()
    extra: bool = False
    """Exists for one fight only: a numbered copy of an NPC, or someone seated with a bare pool."""
    on_paper: bool = False
    """Seated with a bare pool: the bot has no sheet, and keeps no tracks."""
    copy_of: int | None = None
    last_weapon: int | None = None
    """The item that they last attacked with, until they get a new weapon."""

    def __hash__(self) -> int:
        """Of the parts that change most, so that a cache need not compare a sheet with all its earlier states."""
        return hash((self.id, len(self.gear), len(self.effects), *sorted(self.marked.items())))

    @property
    def npc(self) -> bool:
        """A character with no player is an NPC."""
        return self.owner is None

    @property
    def is_stat_block(self) -> bool:
        """Whether this is an NPC with whole pools and no attributes."""
        return self.npc and not self.attributes

    def attribute(self, attribute: Attribute) -> int:
        """An attribute's rating, which is 1 until it is raised."""
        return self.attributes.get(attribute, 1)

    def skill(self, skill: Skill) -> int:
        """A skill's rating, which is 0 until it is learnt."""
        return self.skills.get(skill, 0)

    @cached_property
    def acting(self) -> tuple[Effect, ...]:
        """Their effects, and those of the gear that they have in use."""
        of_gear = self.gear and carrying.effects_of(self.gear, self.profile.cult)
        return (*self.effects, *of_gear) if of_gear else self.effects

    @cached_property
    def targets(self) -> frozenset[str]:
        """All that those effects name. No other figure of theirs can be changed by one."""
        return frozenset([target for effect in self.acting for bonus in effect.every_bonus for target in bonus.on])

    def changed(self, target: str, figure: int = 0, chosen: Container[str] = ()) -> int:
        """A stat, a rating or the Passive Defense after their effects and gear. `chosen` names cases that count."""
        return changed_by(self.acting, target, figure, chosen) if target in self.targets else figure

    def rated(self, trait: Attribute | Skill) -> int:
        """A rating with what a Legacy or the like has changed in it. A drug's passing effect is left out."""
        own = self.attribute(trait) if isinstance(trait, Attribute) else self.skill(trait)
        if not (self.effects and trait in self.targets):
            return own
        lasting = [effect for effect in self.effects if effect.bonuses and effect.lasts is Lasts.ALWAYS]
        return max(int(isinstance(trait, Attribute)), changed_by(lasting, trait, own)) if lasting else own

    def background(self, background: Background) -> int:
        """A background with what ranks, Legacies, Potentials and gear have changed in it."""
        return min(6, max(0, self.changed(background, self.profile.backgrounds.get(background, 0))))

    def has(self, skill: Skill) -> bool:
        """Whether they have a rating or a whole pool in this skill."""
        return self.skill(skill) > 0 or skill in self.pools

    @property
    def mind(self) -> Skill:
        """Primal if they have it, and otherwise Focus. A character never has both."""
        return Skill.PRIMAL if self.has(Skill.PRIMAL) else Skill.FOCUS

    @cached_property
    def resolve(self) -> Skill:
        """Faith if they have it, and otherwise Willpower. A character never has both."""
        return Skill.FAITH if self.has(Skill.FAITH) else Skill.WILLPOWER

    def asked_for(self, skill: Skill) -> Skill:
        """Whoever is asked for Faith or for Willpower rolls the one that they have."""
        return self.resolve if skill in (Skill.FAITH, Skill.WILLPOWER) else skill

    def rolled_with(self, skill: Skill) -> Skill:
        """The rated skill behind a roll: Reaction for Initiative, and Faith or Willpower for Mental Defense."""
        return rated_for(skill, self.resolve) if skill in _UNRATED else skill

    def whole_pool(self, skill: Skill) -> int | None:
        """The pool that a stat block gives for this skill, if it gives one."""
        return self.pools.get(skill) or self.pools.get(self.rolled_with(skill))

    def base_pool(self, skill: Skill) -> int:
        """A pool is attribute + skill, unless a stat block gives it whole."""
        if self.pools and (whole := self.whole_pool(skill)):
            return whole
        rated = self.rolled_with(skill)
        if self.effects:
            return self.rated(ATTRIBUTE_OF[rated]) + self.rated(rated)
        return self.attribute(ATTRIBUTE_OF[rated]) + self.skill(rated)

    def item(self, item_id: int) -> Item:
        """The item of theirs with this id, which must exist."""
        return next(item for item in self.gear if item.id == item_id)

    def with_item(self, item: Item) -> "Character":
        """With this item added, or in place of its earlier state. A count of 0 removes it."""
        by_id = {each.id: each for each in (*self.gear, item)}
        return self.but(gear=tuple([each for each in by_id.values() if each.count]))

    @property
    def shield(self) -> Shield | None:
        """The first shield that they have in use. Only one counts."""
        return next((item.shield for item in self.gear if item.shield and item.in_use), None)

    @property
    def vehicle(self) -> Item | None:
        """The first vehicle that they have in use. Only one counts."""
        return next((item for item in self.gear if item.vehicle and item.in_use), None)

    @property
    def load(self) -> int:
        """The load of all that they carry, stowed or not, less what a backpack or the like takes off."""
        return carrying.load_of(self.gear, self.acting)

    @property
    def load_limit(self) -> int | None:
        """A character carries up to BOD + Force. A stat block that gives neither has no limit."""
        limit = self.base_pool(Skill.FORCE)
        return None if limit == 1 and self.npc and Skill.FORCE not in self.pools else limit

    @property
    def overload(self) -> int:
        """Each point of load beyond the limit costs a die."""
        limit = self.load_limit
        return 0 if limit is None else max(0, self.load - limit)

    def formula(self, track: Track) -> int:
        """The maximum that the traits and effects give."""
        maximum = self._from_traits(track)
        return changed_by(self.effects, _MAXIMA[track], maximum) if _MAXIMA[track] in self.targets else maximum

    def _from_traits(self, track: Track) -> int:
        match track:
            case Track.EGO:
                return 2 * self.base_pool(self.mind)
            case Track.FLESH_WOUNDS:
                return 2 * self.base_pool(Skill.TOUGHNESS)
            case Track.TRAUMA:
                body, psyche = self.rated(Attribute.BODY), self.rated(Attribute.PSYCHE)
                if psyche > body and any(e.listed == _OLD_SCHOOL and not (e.off or e.included) for e in self.effects):
                    return 2 * psyche
                return body + psyche
            case Track.SPORES:
                return 2 * self.base_pool(self.resolve)

    def maximum(self, track: Track) -> int:
        """A track's maximum is what the traits give, plus what was added by hand, and at least 1."""
        known = self._maxima
        if track not in known:
            known[track] = max(1, self.formula(track) + self.raised.get(track, 0))
        return known[track]

    @cached_property
    def _maxima(self) -> dict[Track, int]:
        return {}

    def with_maximum(self, track: Track, maximum: int) -> "Character":
        """The character with this maximum, stored as a difference so that it follows the traits."""
        return self.but(raised=_set(self.raised, track, maximum - self.formula(track)))

    def level(self, track: Track) -> int:
        """A track as the sheet shows it: Ego counts down, the others count up."""
        marked = self.marked.get(track, 0)
        return self.maximum(track) - marked if track is Track.EGO else marked

    def levels(self, track: Track) -> range:
        """The levels that a track can have. Spores alone pass their maximum, and keep their permanent points."""
        if track is Track.SPORES:
            return range(self.permanent_spores, MOST_SPORES + 1)
        return range(self.maximum(track) + 1)

    def with_level(self, track: Track, level: int) -> "Character":
        """The character with a track at this level, or at the nearest that it can have."""
        if self.exhausted and track is Track.EGO and level:
            return self.but(exhausted=False).with_level(track, level)
        levels = self.levels(track)
        level = min(max(level, levels[0]), levels[-1])
        marked = self.maximum(track) - level if track is Track.EGO else level
        changed = self.but(marked=_set(self.marked, track, marked))
        vars(changed).update(acting=self.acting, targets=self.targets, _maxima=self._maxima)  # A level changes none.
        return changed

    def shifted(self, track: Track, points: int) -> "Character":
        """Move a track up or down. Flesh Wounds past their maximum become Trauma."""
        level = self.level(track) + points
        shifted = self.with_level(track, level)
        if track is Track.FLESH_WOUNDS and level > self.maximum(track):
            return shifted.shifted(Track.TRAUMA, level - self.maximum(track))
        return shifted

    def within_maxima(self) -> "Character":
        """The character with every track brought within its maximum, as after a trait is lowered."""
        character = self
        for track in self.marked:
            character = character.shifted(track, 0)
        return character

    def after_effects_of(self, before: "Character") -> "Character":
        """The character once the effects that they had `before` have become these.

        Permanent spores come and go with an effect that gives them, and every track keeps within its maximum.
        """
        if gained := self._spores_from_effects - before._spores_from_effects:
            permanent = min(max(self.permanent_spores + gained, 0), MOST_SPORES)
            return self.but(permanent_spores=permanent).shifted(Track.SPORES, gained).within_maxima()
        return self.within_maxima()

    @property
    def _spores_from_effects(self) -> int:
        return sum(b.points for effect in self.effects for b in effect.bonuses if Stat.PERMANENT_SPORES in b.on)

    @property
    def ego(self) -> int:
        """The Ego Points that are left."""
        return self.level(Track.EGO)

    @property
    def trauma(self) -> int:
        """The Trauma taken. Each point costs a die."""
        return self.level(Track.TRAUMA)

    @property
    def passed_out(self) -> bool:
        """A character with no Ego left passes out, unless they are only exhausted."""
        return Track.EGO in self.marked and self.ego == 0 and not self.exhausted

    @property
    def dead(self) -> bool:
        """A character whose Trauma has reached its maximum is dead."""
        return Track.TRAUMA in self.marked and self.trauma >= self.maximum(Track.TRAUMA)

    @cached_property
    def can_act(self) -> bool:
        """Whoever has passed out or is dead cannot act."""
        return not (self.marked and (self.passed_out or self.dead))


def rated_for(skill: Skill, resolve: Skill) -> Skill:
    """`Character.rolled_with`, for anyone with this one of Faith and Willpower."""
    return _UNRATED.get(skill, skill) or resolve


def _set(points: dict[Track, int], track: Track, value: int) -> dict[Track, int]:
    return {key: amount for key, amount in {**points, track: value}.items() if amount}
