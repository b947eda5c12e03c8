"""A character's belongings: adding, changing, handing over, and money."""

import re
from typing import NamedTuple

from db.journal import Audience
from play import cast
from play.belongings import armoury
from play.reading.matching import fold, free_name, pick
from play.reading.stats_line import with_stats
from play.reading.trait_names import split_list
from play.reading.typed import comma_list, read_amount, read_name, within
from play.refusal import Refusal
from play.scene import News, Scene
from play.words import N_, _
from rules.character import Character
from rules.gear import Finds, Item

MOST_ITEMS = 100
MOST_OF_ONE = 9999
MOST_MONEY = 999_999_999

_COUNTED = re.compile(r"(\d{1,9}) ?[x×]? (?!(?:m|cm|kg|g|l) )(.+)")
_THOUSANDS = re.compile(r"(?<=\d)[,.' ](?=\d{3}\b)")
_MONEY = ("money", "drafts", "dinars", "cd")


class Found(News, frozen=True):
    name: str
    finds: Finds


class Owned(NamedTuple):
    character: Character
    item: Item


def find(character: Character, typed: str) -> Item:
    return pick(typed, character.gear, cast.name_of, N_("No item '{typed}' on this sheet. `/gear add` adds one."))


def add(scene: Scene, who: cast.Who, typed: str, stats: str | None, count: int) -> tuple[Character, list[Item]]:
    """It is worn or ready at once. With `stats` it is a custom item, which the armoury keeps too."""
    character = cast.editable(scene, who)
    if stats:
        items = [with_stats(armoury.known(scene, typed) or Item(read_name(typed)), stats).but(count=count)]
        armoury.keep(scene, items[0], for_gms=character.npc)
    else:
        items = [
            armoury.known_or_plain(scene, name).but(count=_how_many(n * count)) for n, name in _wanted(scene, typed)
        ]
    added = []
    for item in items:
        for copy in cast.copies_of(scene, character):
            scene.table.put(received(scene, copy, item).character)
        character, held = received(scene, character, item)
        added.append(held)
    return scene.save(character), added


def _wanted(scene: Scene, typed: str) -> list[tuple[int, str]]:
    """`Pistol, 2 Knife, rope` is a list, since it names known gear. `Rope, frayed` is one thing."""
    parts = [_counted(part) for part in comma_list(typed)]
    known = armoury.catalogue(scene)
    is_list = not armoury.look_up(known, typed) and any(armoury.look_up(known, name) for _count, name in parts)
    return parts if is_list else [(1, typed)]


def _counted(part: str) -> tuple[int, str]:
    return (int(match[1]), match[2]) if (match := _COUNTED.fullmatch(part)) else (1, part)


def _how_many(count: int) -> int:
    return within(count, range(1, MOST_OF_ONE + 1), _("A count"))


def received(scene: Scene, character: Character, item: Item) -> Owned:
    """Like goes onto like, but each firearm and vehicle has a state of its own. No two things share a name."""
    single = item.vehicle or (item.weapon and item.weapon.rounds)
    if single and item.count > 1:
        for _each in range(item.count - 1):
            character = received(scene, character, item.but(count=1)).character
        return received(scene, character, item.but(count=1))
    twin = next((held for held in character.gear if fold(held.name) == fold(item.name)), None)
    if twin and not single and twin.but(name=item.name, id=item.id, count=item.count) == item.but(stowed=False):
        item = twin.but(count=_how_many(twin.count + item.count))
    else:
        name = free_name(item.name, {fold(held.name) for held in character.gear})
        item = item.but(id=scene.table.new_id(), name=name, stowed=False)
    character = taken_up(character, item)
    if len(character.gear) > MOST_ITEMS:
        raise Refusal("{name} carries at most {most} different items.", name=character.name, most=MOST_ITEMS)
    return Owned(character, item)


def taken_up(character: Character, item: Item) -> Character:
    """With the item as given. Nobody rides two things at once."""
    if item.vehicle and item.in_use and (other := character.vehicle) and other.id != item.id:
        character = character.with_item(other.but(stowed=True))
    return character.with_item(item)


def edit(scene: Scene, who: cast.Who, typed: str, stats: str | None, name: str | None, in_use: bool | None) -> Owned:
    character = cast.editable(scene, who)
    item = find(character, typed)
    if stats:
        item = with_stats(item, stats)
    if name:
        item = item.but(name=read_name(name))
        if any(fold(other.name) == fold(item.name) and other.id != item.id for other in character.gear):
            raise Refusal("{owner} already has something named {name}.", owner=character.name, name=item.name)
    if in_use is not None:
        item = item.but(stowed=not in_use)
    return Owned(scene.save(taken_up(character, item)), item)


def drop(scene: Scene, who: cast.Who, typed: str, count: int | None) -> Owned:
    """The item in the result is what was dropped."""
    character, dropped = _parted_with(cast.editable(scene, who), typed, count)
    return Owned(scene.save(character), dropped)


def give(scene: Scene, who: cast.Who, typed: str, to: str, count: int | None) -> tuple[Character, Owned]:
    giver = cast.require_sheet(cast.affected(scene, who))
    receiver = _receiver(scene, giver, to)
    giver, given = _parted_with(giver, typed, count)
    scene.table.put(giver)
    return giver, Owned(scene.table.put(received(scene, receiver, given).character), given)


def change_money(scene: Scene, who: cast.Who, typed: str) -> tuple[Character, Character]:
    before = cast.editable(scene, who)
    return before, scene.save(_with_money(before, read_money(typed, before.money)))


def pay(scene: Scene, who: cast.Who, typed: str, to: str) -> tuple[Character, Character, int]:
    payer = cast.require_sheet(cast.affected(scene, who))
    payee, amount = _receiver(scene, payer, to), abs(read_money(typed, 0))
    scene.table.put(_with_money(payee, payee.money + amount))
    return scene.table.put(_with_money(payer, payer.money - amount)), payee, amount


def read_money(typed: str, now: int) -> int:
    """`1,500` and `1.500` are both fifteen hundred, since money has no fractions."""
    digits = _THOUSANDS.sub("", typed)
    return read_amount(re.sub(rf"(?i) ?({'|'.join(_MONEY)})$", "", digits.strip()), _("Money")).applied_to(now)


def read_finds(scene: Scene, typed: str) -> Finds:
    """`3 Scrap, Knife, 40 money`."""
    items, money = [], 0
    for part in split_list(_THOUSANDS.sub("", typed))[: MOST_ITEMS + 1]:
        count, name = _counted(part)
        if fold(name) in _MONEY:
            money += count
        else:
            items.append(armoury.known_or_plain(scene, name).but(count=_how_many(count)))
    if not (items or money) or len(items) > MOST_ITEMS:
        raise Refusal("List the finds as in `3 Scrap, Knife, 40 money`, at most {most} of them.", most=MOST_ITEMS)
    return Finds(tuple(items), money)


def hand_over(scene: Scene, finder: Character | None, name: str, finds: Finds) -> None:
    """Someone with a paper sheet is only told."""
    if finder and not finder.on_paper:
        finder = scene.characters[finder.id]
        for item in finds.items:
            finder = received(scene, finder, item).character
        scene.table.put(_with_money(finder, finder.money + finds.money))
    scene.news.append(Found(name, finds))


def _parted_with(character: Character, typed: str, count: int | None) -> Owned:
    item = find(character, typed)
    count = within(count or item.count, range(1, item.count + 1), _("The count"))
    return Owned(character.with_item(item.but(count=item.count - count)), item.but(count=count))


def _receiver(scene: Scene, giver: Character, to: str) -> Character:
    receiver = cast.require_sheet(cast.in_play(scene, to))
    if receiver.id == giver.id:
        raise Refusal("{name} has it already.", name=giver.name)
    if giver.npc and receiver.npc:
        scene.audience = Audience.GMS
    return receiver


def _with_money(character: Character, money: int) -> Character:
    if money < 0:
        raise Refusal("{name} has only {money}.", name=character.name, money=character.money)
    return character.but(money=min(money, MOST_MONEY))
