"""Writing a roster. Every change is checked as a whole, so a stored roster is always legal."""

from collections.abc import Sequence
from itertools import count, islice
from typing import NamedTuple

from db.journal import Named
from play.action import Action, User
from play.files import roster_file
from play.files.unreadable import Unreadable
from play.mutagenesis import events
from play.mutagenesis.terms import ATTRIBUTES, ITEMS
from play.mutagenesis.typed import read_attributes, read_items
from play.reading.matching import fold, pick, spelling
from play.reading.typed import comma_list, tidy_name, within
from play.refusal import Refusal
from play.words import N_, _
from rules.mutagenesis.model import ATTRIBUTE_VALUES, COSTS, LONGEST_NAME, MOST_ITEMS, Model
from rules.mutagenesis.roster import MOST_MODELS, OPTIONS, Limit, Roster, breaches, offered

_BREACHES = {
    Limit.NOT_OFFERED: N_("{name} cannot buy {item}. Options for this type: {offered}."),
    Limit.ONCE: N_("{name} can carry {item} only once. Only grenades come in numbers."),
    Limit.ONE_ARMOUR: N_("{name} can wear only one armour."),
    Limit.ONE_SWAP: N_("{name} can swap its Feran Bow for only one weapon."),
    Limit.ONE_IN_SIX: N_("Only one in every six Tribesmen may swap the Feran Bow, so {name} could not have {item}."),
}
_UNREADABLE = {
    "json": N_("{file} is not JSON in UTF-8, or it is cut off: {detail}"),
    "format": N_("{file} is not a Mutagenesis roster. `/mutagenesis roster export` makes the file that this takes."),
    "newer": N_("{file} is from a newer katharsys. Ask the host to upgrade this one."),
    "content": N_("{file} has a mistake, and nothing was imported: {detail}"),
}


class Profile(NamedTuple):
    """A model's details as typed. None leaves a part as it is."""

    name: str | None = None
    cost: int | None = None
    attributes: str | None = None
    options: str | None = None
    kit: str | None = None


def here(action: Action) -> list[Roster]:
    """Every player's roster in this channel."""
    return [roster for roster in action.table.all(Roster).values() if roster.channel == action.place.channel]


def models_of(action: Action, player: int) -> tuple[Model, ...]:
    """The models of a player's roster in this channel, if they have one."""
    return next((roster.models for roster in here(action) if roster.owner == player), ())


def require(action: Action, player: User) -> Roster:
    """A player's roster in this channel. It refuses if they have none."""
    for roster in here(action):
        if roster.owner == player.id:
            return roster
    raise Refusal("{name} has no roster in this channel. `/mutagenesis roster add` starts one.", name=player.name)


def add(action: Action, faction: str | None, kind: str, profile: Profile, copies: int) -> Roster:
    """Add a model, or numbered copies, to the user's roster. It refuses a taken name and an illegal roster."""
    faction, kind = _listed_as(faction, kind)
    model = _edited(Model(kind, faction, kind, 0), profile)
    models = models_of(action, action.user.id)
    taken = {fold(other.name) for other in models}
    if copies > 1 or (profile.name is None and {fold(model.name), fold(f"{model.name} 1")} & taken):
        free = (name for n in count(1) if fold(name := f"{model.name} {n}") not in taken)
        new = [model.but(name=name) for name in islice(free, copies)]
    else:
        new = [_named_apart(model, models)]
    action.events.append(events.ADDED(player=action.user, models=_named(action, *new)))
    return _save(action, [*models, *new])


def edit(action: Action, typed: str, profile: Profile) -> Roster:
    """Change a model of the user's roster. It refuses a taken name, an illegal roster and an empty change."""
    models = require(action, action.user).models
    old = _find(models, typed)
    if profile == Profile():
        raise Refusal("Say what to change: `name`, `cost`, `attributes`, `options` or `kit`.")
    new = _edited(old, profile)
    if new.name != old.name:
        _named_apart(new, [model for model in models if model is not old])
    renamed = _named(action, old) if new.name != old.name else None
    action.events.append(events.EDITED(player=action.user, model=_named(action, new), old=renamed))
    return _save(action, [new if model is old else model for model in models])


def _named_apart(model: Model, others: Sequence[Model]) -> Model:
    """A new name must differ in more than its quotes and dashes. A stored one need not."""
    if fold(model.name) in [fold(other.name) for other in others]:
        raise Refusal("Two models would be called {name}. Give each its own name.", name=model.name)
    return model


def remove(action: Action, typed: str) -> Roster:
    """Take models off the user's roster, which goes with its last one. It refuses to leave an illegal roster."""
    roster = require(action, action.user)
    gone = [_find(roster.models, name) for name in comma_list(typed)]
    if not gone:
        return roster
    action.events.append(events.REMOVED(player=action.user, models=_named(action, *gone)))
    if kept := [model for model in roster.models if model not in gone]:
        return _save(action, kept)
    action.table.drop(roster)
    return roster.but(models=())


def read(file: str, data: bytes) -> list[Model]:
    """The models of a roster file. It refuses a file that is unreadable, empty or against the rules."""
    try:
        models = roster_file.read(data)
    except Unreadable as error:
        raise Refusal(_UNREADABLE[error.kind], file=file, detail=error.detail) from error
    if not models:
        raise Refusal("{file} holds no models.", file=file)
    try:
        listed = [(model, *_listed_as(model.faction, model.type)) for model in models]
        models = [model.but(name=_name(model.name), faction=faction, type=kind) for model, faction, kind in listed]
        _check(models)
    except Refusal as refusal:
        detail = _(refusal.message).format(**refusal.values)
        raise Refusal(_UNREADABLE["content"], file=file, detail=detail) from refusal
    return models


def replace(action: Action, models: Sequence[Model]) -> Roster:
    """Make these models the user's roster, after a yes if they have one already."""
    if old := models_of(action, action.user.id):
        question = N_("This replaces your roster in this channel. Models in it now: {n}.")
        action.confirm(question, N_("Replace the roster"), f"roster:{[model.name for model in old]}", n=len(old))
    roster = _save(action, models)
    action.events.append(events.IMPORTED(player=action.user, cost=roster.total, models=_named(action, *models)))
    return roster


def _named(action: Action, *models: Model) -> list[Named]:
    return [Named(model.name, action.user.id) for model in models]


def _find(models: Sequence[Model], typed: str) -> Model:
    return pick(typed, models, lambda model: model.name, N_("Your roster has no model '{typed}'."))


def _name(typed: str) -> str:
    name = tidy_name(typed)
    if not name or "," in name or ";" in name:
        raise Refusal("'{typed}' cannot be a name: it is empty, or holds a comma or a semicolon.", typed=typed)
    return name


def _listed_as(faction: str | None, kind: str) -> tuple[str, str]:
    """The update's spelling for a type that it lists. Any other is kept as typed."""
    for listed in OPTIONS:
        if fold(kind) in (fold(listed[1]), fold(" ".join(listed))) and fold(faction or listed[0]) == fold(listed[0]):
            return listed
    if faction is None:
        raise Refusal("The update lists no type '{typed}'. Pick a suggestion, or give its `faction` too.", typed=kind)
    return next((known for known, _kind in OPTIONS if fold(known) == fold(faction)), _name(faction)), _name(kind)


def _edited(model: Model, profile: Profile) -> Model:
    return model.but(
        name=model.name if profile.name is None else _name(profile.name),
        base_cost=model.base_cost if profile.cost is None else profile.cost,
        attributes=model.attributes | (read_attributes(profile.attributes) if profile.attributes else {}),
        options=model.options if profile.options is None else read_items(profile.options),
        kit=model.kit if profile.kit is None else read_items(profile.kit),
    )


def _check(models: Sequence[Model]) -> None:
    if len(models) > MOST_MODELS:
        raise Refusal("A roster holds at most {most} models.", most=MOST_MODELS)
    names = [spelling(model.name) for model in models]
    for model in models:
        if names.count(spelling(model.name)) > 1:
            raise Refusal("Two models would be called {name}. Give each its own name.", name=model.name)
        if len(longest := max(model.name, model.faction, model.type, key=len)) > LONGEST_NAME:
            raise Refusal("'{typed}' is longer than {most} characters.", typed=longest, most=LONGEST_NAME)
        if len(model.equipment) > MOST_ITEMS:
            raise Refusal("{name} can carry at most {most} things.", name=model.name, most=MOST_ITEMS)
        within(model.base_cost, COSTS, _("A base cost"))
        for attribute, value in model.attributes.items():
            within(value, ATTRIBUTE_VALUES, _(ATTRIBUTES[attribute]))
    for limit, model, item in breaches(models):
        options = ", ".join(_(ITEMS[option]) for option in offered(model)) or _("none")
        raise Refusal(_BREACHES[limit], name=model.name, item=_(ITEMS[item]), offered=options)


def _save(action: Action, models: Sequence[Model]) -> Roster:
    _check(models)
    owner = action.remember(action.user).id
    old = next((roster for roster in here(action) if roster.owner == owner), None)
    return action.table.put(
        Roster(old.id if old else action.table.new_id(), action.place.channel, owner, tuple(models))
    )
