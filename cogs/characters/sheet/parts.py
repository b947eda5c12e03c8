"""Words and figures that several views of a sheet show."""

from cogs.boundary.text import dotted, escape, small
from play.action import Action
from play.belongings import weapons
from play.sheets import promotions
from play.terms import HEALTH, target_name, trait_name
from play.words import _
from rules import damage
from rules.attack import passive_defense
from rules.blocks import block_pool
from rules.character import Character
from rules.effect import Purpose
from rules.gear import Harm, Item
from rules.health import health
from rules.origins import ORIGINS
from rules.pool import build_pool, every_pool, from_weapon
from rules.qualities import Hit, Shot
from rules.traits import Background, Skill, Track


def origin_name(name: str) -> str:
    """A Culture, Concept or Cult in Markdown: translated if the game has it, and otherwise as typed."""
    return _(name) if any(name in origins for origins in ORIGINS.values()) else escape(name)


def origins_and_rank(character: Character) -> list[tuple[str, str]]:
    """The Culture, Concept, Cult and rank in Markdown, each after its label. One that is not set is empty."""
    profile = character.profile
    return [
        (_("Culture"), origin_name(profile.culture)),
        (_("Concept"), origin_name(profile.concept)),
        (_("Cult"), origin_name(profile.cult)),
        (_("Rank"), escape(promotions.title(character))),
    ]


def profile_lines(character: Character) -> list[str]:
    """The origins, rank, XP and backgrounds in small print."""
    profile = character.profile
    origins = [name for _label, name in origins_and_rank(character)]
    lines = [
        dotted([*origins, _("{n} XP").format(n=profile.xp) if profile.xp else None]),
        backgrounds_line(character),
    ]
    return [small(line) for line in lines if line]


def backgrounds_line(character: Character) -> str:
    """The backgrounds that a character has, with their ratings. Empty if there are none."""
    return dotted([f"{trait_name(name)} {level}" for name in Background if (level := character.background(name))])


def owner_name(action: Action, character: Character) -> str:
    """The player's name as plain text, or the word for an NPC."""
    return _("NPC") if character.owner is None else action.name_of(character.owner)


def state(character: Character) -> str | None:
    """In bold, that a character has passed out or is dead. None for one who can act."""
    return None if character.can_act else f"**{_(HEALTH[health(character)])}**"


def track_figures(character: Character, track: Track) -> str:
    """A track's level and maximum, such as `7/10`."""
    return f"{character.level(track)}/{character.maximum(track)}"


def fight_figures(action: Action, character: Character) -> list[tuple[str, int]]:
    """Initiative, armor and the defenses by name, as they are out of cover and with no situational effect."""
    pools, blocker = every_pool(character), weapons.blocking(action, character, None, None)
    block = block_pool(character, blocker)
    return [
        (trait_name(Skill.INITIATIVE), pools[Skill.INITIATIVE].size),
        (_("Armor"), damage.wound(character, Hit(0, Harm.PLAIN)).armor),
        (target_name(Purpose.DODGE), build_pool(character, Skill.MOBILITY, (), [Purpose.DODGE]).size),
        (target_name(Purpose.BLOCK), block.size),
        (target_name(Purpose.PASSIVE_DEFENSE), passive_defense(character, None, 0, action.setup.advanced)),
        (trait_name(Skill.MENTAL_DEFENSE), pools[Skill.MENTAL_DEFENSE].size),
    ]


def attack_dice(character: Character, item: Item) -> str:
    """The pool of a plain attack with a weapon, such as `7D`."""
    assert item.weapon is not None
    pool = build_pool(character, weapons.basis_of(item), from_weapon(item), [Purpose.ATTACK, item.weapon.skill])
    return _("{n}D").format(n=pool.size)


def attack_summary(action: Action, character: Character, item: Item) -> str:
    """A plain attack with a weapon: its pool, its damage before triggers, and the rounds that are loaded."""
    assert item.weapon is not None
    dealt = damage.damage_of(item, character, action.setup.advanced, Shot())
    amount = f"{dealt.hit.amount}+{dealt.dice}d6" if dealt.dice else dealt.hit.amount
    return dotted(
        [
            attack_dice(character, item),
            _("damage {figure}").format(figure=amount) if amount else None,
            _("{left}/{most} rounds").format(left=item.loaded, most=most) if (most := item.weapon.rounds) else None,
        ]
    )
