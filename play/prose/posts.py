"""Who speaks in a post, what the journal keeps of it, and correcting its words."""

import re
from typing import NamedTuple

from db.history import Record
from db.journal import Entry, Event
from play import cast
from play.action import Action, User
from play.cast import To
from play.events import EventType
from play.reading import brackets
from play.reading.brackets import Order
from play.reading.matching import fold, namesake
from play.reading.typed import LONGEST_NOTE, tidy_name
from play.refusal import Refusal
from play.words import N_, _
from rules.character import Character

NARRATOR = N_("Narrator")
_NARRATOR_NAMES = ("narrator", "erzahler", "erzaehler", "erzahlerin", "narrateur", "narratrice")

POSTED = EventType("post", N_("{who} posts."))
POSTED_FOR = EventType("post_for", N_("The GM posts for {who}."))
NARRATED = EventType("narration", N_("The GM narrates."))
CODES = frozenset([POSTED.code, POSTED_FOR.code, NARRATED.code])
"""One of these leads the events of a post's entry, whose `note` has the words."""
CORRECTED = EventType("post_corrected", N_("The words were corrected afterwards."))

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
"""Among them those that turn the direction of writing, with which one text can be made to read as another."""


class Post(NamedTuple):
    """A post as the table sees it. The narrator's has no `name`."""

    name: str
    words: str
    portrait: str | None = None
    by_gm: bool = False
    """A GM has written it for a player's character."""
    corrected: bool = False


def speaker(action: Action, who: cast.Who) -> Character | None:
    """The character whom the user means to post as. None is the narrator for a GM, and for a player themselves."""
    if who is None:
        return None if action.is_gm else cast.default_character(action, whoever_is_up=True)
    if isinstance(who, str) and fold(who) in _NARRATOR_NAMES and not namesake(who, cast.visible(action), cast.name_of):
        action.require_gm(N_("Only a GM can post as the narrator."))
        return None
    return cast.controlled(action, who, To.ACT)


def write(action: Action, character: Character | None, typed: str) -> tuple[Post, list[Order]]:
    """Record a post, and read its orders. It asks about each bracket that is nearly one. A hidden NPC is revealed."""
    words, saved = _tidied(typed), _saved_rolls(character)
    orders = list(brackets.orders_in(words, saved))
    for miss in brackets.near_misses(words, saved):
        question = N_("{typed} rolls nothing. Did you mean {guess}?")
        action.confirm(question, N_("Keep it as text"), f"prose:{miss.typed}", typed=miss.typed, guess=miss.guess)
    if character is None:
        event = NARRATED() if action.is_gm else POSTED(who=User(action.user.id, tidy_name(action.user.name)))
    else:
        own = character.owner in (None, action.user.id)
        event = (POSTED if own else POSTED_FOR)(who=cast.revealed(action, character))
    action.events.insert(0, event)
    action.prose, action.speaker = words, character.id if character else None
    return _post(action, event, words), orders


def own_post(action: Action, record: Record | None) -> Entry:
    """The entry of a post that the user may correct. Refuses one that is gone, and anyone but its author."""
    # An erasure takes the event out of a post that a GM wrote for the character of whoever has left.
    if record is None or not record.entry.note or record.entry.events[0].code not in CODES:
        raise Refusal("That post is no longer stored.")
    if record.entry.user != action.user.id:
        raise Refusal("Only whoever wrote a post can correct it.")
    return record.entry


def corrected(action: Action, entry: Entry, typed: str) -> Post:
    """A post with new words. Refuses words that are the same, and any that would have rolled something else."""
    event, words = entry.events[0], _tidied(typed)
    if words == entry.note:
        raise Refusal("Those are the same words.")
    saved = _saved_rolls(_character_in(action, event))
    before, after = ([order.typed for order in brackets.orders_in(text, saved)] for text in (entry.note or "", words))
    if before != after:
        raise Refusal(
            "A correction cannot add, change or remove a roll. This post has: {rolls}.",
            rolls=" ".join(before) or _("no roll"),
        )
    return _post(action, event, words)._replace(corrected=True)


def _post(action: Action, event: Event, words: str) -> Post:
    who, character = event.facts.get("who"), _character_in(action, event)
    name = who[0].name if isinstance(who, tuple) else ""
    portrait = character.portrait if character and not character.hidden else None
    return Post(name, words, portrait, by_gm=event.code == POSTED_FOR.code)


def _character_in(action: Action, event: Event) -> Character | None:
    who = event.facts.get("who")
    return action.characters.get(who[0].id) if isinstance(who, tuple) else None


def _saved_rolls(character: Character | None) -> list[str]:
    return [saved.name for saved in character.saved_rolls] if character else []


def _tidied(typed: str) -> str:
    lines = [line.rstrip() for line in _CONTROLS.sub("", typed).splitlines()]
    words = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    if not words:
        raise Refusal("A post cannot be empty.")
    if len(words) > LONGEST_NOTE:
        raise Refusal("A post has at most {most} characters; this has {n}.", most=LONGEST_NOTE, n=len(words))
    return words
