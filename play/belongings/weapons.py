"""Which weapon someone means, and whether it can be used now."""

from play import cast
from play.action import Action
from play.reading.matching import pick
from play.refusal import Refusal
from play.rounds import turns
from play.words import N_, _
from rules.attack import UNTIL_READIED, plan_shot, range_band
from rules.blocks import best_block
from rules.character import Character
from rules.effect import Purpose
from rules.fight import Combatant
from rules.gear import BLOW, Harm, Item
from rules.pool import Origin, Source, build_pool, from_weapon
from rules.qualities import figures_on
from rules.table_rules import Rule
from rules.traits import Skill

_LOCKED = N_("{name} is Biometrically Encoded for someone else. After a bypass, a GM frees it by overruling an attack.")


def held(character: Character) -> list[Item]:
    """A character's weapons: the newest first, and the unarmed Blow last."""
    return [item for item in reversed(character.gear) if item.weapon] + [BLOW.but(name=_(BLOW.name))]


def left_unarmed(character: Character) -> bool:
    """Whether an NPC is trained with weapons but has none ready, which the GM has probably overlooked."""
    trained = character.has(Skill.MELEE) or character.has(Skill.PROJECTILES)
    return character.npc and trained and not any(item.weapon and item.in_use for item in character.gear)


def usual(character: Character, seat: Combatant | None, distance: int = 0) -> Item:
    """The weapon to use when none is named: the one last attacked with, or else the newest.

    Only ready weapons count and, if any reaches the distance, only those that do. One that the range leaves no
    dice gives way to any that reaches, and then to a melee weapon, with which its wielder can close in.
    """
    ready = [item for item in held(character) if item.in_use and not item.encoded_for]
    if reaching := [item for item in ready if item.weapon and item.weapon.reaches(distance)]:
        with_dice = [item for item in reaching if not too_far_for_dice(character, seat, item, distance)]
        ready = with_dice or [item for item in ready if item.id != BLOW.id and item not in reaching] or reaching
    last = seat.last_attack.weapon if seat and seat.last_attack else character.last_weapon
    return next((item for item in ready if item.id == last), ready[0])


def too_far_for_dice(character: Character, seat: Combatant | None, item: Item, distance: int) -> bool:
    """Whether the range takes all of an attack's dice, those from aiming included."""
    assert item.weapon is not None
    if not (distance and range_band(item.weapon, distance)):
        return False
    lost = plan_shot(item, character, distance, rounds=1, targets=1).range_dice
    terms = [*from_weapon(item), Source(Origin.RANGE, lost), Source(Origin.AIM, seat.aim if seat else 0)]
    return not build_pool(character, basis_of(item), terms, [Purpose.ATTACK, item.weapon.skill]).size


def chosen(character: Character, seat: Combatant | None, which: str | int | None, distance: int = 0) -> Item:
    """The weapon with that name or id, or else the usual one for the distance."""
    if which is None:
        return usual(character, seat, distance)
    if isinstance(which, str):
        return pick(
            which, held(character), cast.name_of, N_("No weapon '{typed}' on this sheet. `/gear add` adds one.")
        )
    for item in held(character):
        if item.id == which:
            return item
    raise Refusal("{name} no longer has that weapon.", name=character.name)


def unready(action: Action, seat: Combatant | None, item: Item) -> bool:
    """Whether a weapon is out of use for this round of the fight."""
    fight = action.fight
    return bool(fight and seat and seat.unready.get(item.id) in (fight.round, UNTIL_READIED))


def leave_unready(action: Action, wielder: int, item: Item) -> None:
    """Put a weapon out of use after a failed Impact: next round or, by the advanced reading, until it is readied."""
    if (fight := action.fight) and (seat := fight.seat(wielder)) and item.id:
        when = UNTIL_READIED if Rule.IMPACT in action.setup.advanced else fight.round + 1
        turns.change_seat(action, wielder, unready={**seat.unready, item.id: when})


def is_a_switch(seat: Combatant, item: Item) -> bool:
    """Whether using this weapon means drawing it, or changing from another. Brawling needs no change."""
    return item.stowed or (fills_the_hands(item) and seat.in_hand not in (0, item.id))


def fills_the_hands(item: Item) -> bool:
    """Whether a weapon is one that is held, unlike a fist, a bite or a mental attack."""
    weapon = item.weapon
    return bool(item.id and weapon and weapon.skill is not Skill.BRAWL and weapon.harm is not Harm.MENTAL)


def hindrance(action: Action, seat: Combatant | None, item: Item) -> str | None:
    """Why the weapon cannot be used now, as a message about `{name}`."""
    if item.broken:
        return N_("{name} is broken. `/gear repair` can mend it.")
    if item.encoded_for:
        return _LOCKED
    if item.jammed:
        return N_("{name} is jammed. `/act ready` clears it.")
    if item.empty:
        return N_("{name} is empty. `/act reload` loads it.")
    if seat and seat.unready.get(item.id) == UNTIL_READIED:
        return N_("{name} is not ready. `/act ready` readies it.")
    if unready(action, seat, item):
        return N_("{name} is not ready this round. `/act ready` readies it.")
    return None


def parted_from(item: Item, holder: Character) -> Item:
    """An item as it leaves a sheet. A Biometrically Encoded weapon is locked until it is back with its owner."""
    encoded = item.weapon and figures_on(item, "Biometrically Encoded")
    return item.but(encoded_for=item.encoded_for or holder.id) if encoded else item


def in_hands_of(item: Item, receiver: Character) -> Item:
    """An item as it arrives on a sheet: unlocked, if that is its owner's."""
    return item.but(encoded_for=0) if item.encoded_for == receiver.id else item


def unlocked(action: Action, wielder: Character, item: Item) -> Item:
    """Make a locked weapon its wielder's own. Refuses a player, and asks a GM first."""
    action.overrule(Refusal(_LOCKED, name=item.name), f"unlock:{wielder.id}:{item.id}")
    store(action, wielder, freed := item.but(encoded_for=0))
    return freed


def basis_of(item: Item) -> Skill | int:
    """What a weapon is rolled with: its own whole pool if it has one, or else its skill."""
    assert item.weapon is not None
    return item.weapon.pool or item.weapon.skill


def blocking(action: Action, character: Character, seat: Combatant | None, which: str | None) -> Item:
    """The named weapon, or the ready one that blocks with the most dice."""
    able = [i for i in held(character) if i.weapon and i.weapon.close and i.in_use and not unready(action, seat, i)]
    if which is None:
        return best_block(character, able)[0]
    item = chosen(character, seat, which)
    if item not in able:
        raise Refusal("Only a melee or brawl weapon that is ready can block, and {name} is not one.", name=item.name)
    return item


def store(action: Action, character: Character, item: Item) -> None:
    """Save a weapon's new state. If one of a stack has broken, the stack shrinks by one instead."""
    if item.broken and item.count > 1:
        item = item.but(broken=False, count=item.count - 1)
    action.table.put(action.characters[character.id].with_item(item))
