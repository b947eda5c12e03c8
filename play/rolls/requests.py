"""The GM asks for a check. Answering is free, even in a fight."""

from typing import NamedTuple

from db.journal import Event
from play import cast, visibility
from play.action import Action, News
from play.belongings import finds
from play.cast import To
from play.refusal import Refusal
from play.rolling.roller import Roller
from play.rolls import clues, events, open_rolls, saved_rolls
from play.rolls.open_rolls import Answer
from rules.character import Character
from rules.check import Roll
from rules.gear import Finds
from rules.open_roll import Request, RollStatus
from rules.saved_roll import KeptOptions
from rules.traits import Skill

MOST_ASKED = 25
MOST_SKILLS = 6


class RequestSettings(NamedTuple):
    """What a GM asks for. `hidden` keeps the difficulty from the players, and `secret` the dice and the note."""

    skill: Skill
    difficulty: int | None
    modifier: int
    note: str | None
    hidden: bool
    secret: bool
    finds: Finds | None = None
    other_skills: tuple[Skill, ...] = ()
    clue: str | None = None


class AllAnswered(News, frozen=True):
    """A request has closed, since those who were missing are gone."""

    request: Request


def start(action: Action, who: str | None, terms: RequestSettings) -> Request:
    """Ask the named characters, or everyone present, for a check. Refuses a player."""
    action.require_gm()
    if terms.hidden and terms.difficulty is None:
        raise Refusal("There is no difficulty to hide. Give `difficulty` too.")
    if terms.clue and terms.difficulty is None:
        raise Refusal("A clue is for those who pass. Give `difficulty` too.")
    if len(terms.other_skills) >= MOST_SKILLS:
        raise Refusal("A request offers at most {most} skills.", most=MOST_SKILLS)
    named = cast.all_named(action, who) if who else cast.present(action)
    asked = tuple({character.id: open_rolls.party_of(action, character) for character in named}.values())
    _require_room(len(asked))
    action.note = None if terms.secret else terms.note
    request = Request(
        action.table.new_id(),
        channel=action.place.channel,
        opener=action.user.id,
        asked=asked,
        whole_table=not who or not asked,
        **terms._replace(clue=None)._asdict(),
    )
    people = None if request.whole_table else [open_rolls.named(action, party) for party in asked]
    public, secret = (None, terms.difficulty) if terms.hidden else (terms.difficulty, None)
    skill = events.choice_code(request.skills)
    event = events.REQUESTED({"difficulty": secret}, who=people, skill=skill, difficulty=public)
    action.events.append(_for_gms_if_unseen(event))
    if terms.secret and terms.note:
        action.events.append(events.SECRET_NOTE(note=terms.note, for_gms=True))
    if terms.clue:
        request = request.but(clue=clues.write(action, request.skills, terms.clue).id)
    return open_rolls.store_new(action, request)


def answered_by(
    action: Action, who: cast.Who, typed: str, difficulty: int | None
) -> tuple[Request, Character, Skill] | None:
    """The open request that a plain check answers, by whom and with what, so that nobody ends up with two results."""
    waiting = [r for r in action.table.all(Request).values() if r.open and r.channel == action.place.channel]
    if not waiting:
        return None
    character = cast.controlled(action, who, To.ACT, needs_sheet=True)
    check = saved_rolls.read(character, typed)
    for request in waiting if not check.name else ():
        known = None if request.hidden else request.difficulty
        same = check.skill in map(character.asked_for, request.skills) and difficulty in (None, known)
        if same and character in missing(action, request):
            return request, character, check.skill
    return None


def respond(action: Action, request: Request, answer: Answer) -> tuple[Request, list[int]]:
    """Roll one answer. Gives the request and the answer's key in it. Refuses anyone not asked, or done already."""
    character = _answering(action, request, answer.who)
    key = character.id if character else action.user.id
    if key in request.answers:
        raise Refusal("{name} has already rolled.", name=request.answers[key].name)
    _require_room(len({key, *request.answers, *(party.character for party in request.asked)}))
    headline = len(action.events)
    roll = _roll(action, request, character, answer)
    event = events.REQUEST_ANSWERED(who=events.roller_of(roll, key), skill=events.choice_code(request.skills))
    action.events.insert(headline, _for_gms_if_unseen(event))
    if character is None:
        action.note_paper_player()
    return _with_answers(action, request, {key: roll}), [key]


def roll_for_the_missing(
    action: Action, request: Request, only: list[Character] | None = None
) -> tuple[Request, list[int]]:
    """Roll for all with a sheet who have not answered, or `only` some. Gives the request and their keys. GMs only."""
    action.require_gm()
    sheets = only or [character for character in missing(action, request) if not character.on_paper]
    if not sheets:
        raise Refusal("Nobody with a sheet is missing.")
    action.roll_unasked()
    headline = len(action.events)
    rolls = {character.id: _roll(action, request, character, Answer()) for character in sheets}
    event = events.REST_ROLLED(who=map(events.roller_of, rolls.values()), skill=events.choice_code(request.skills))
    action.events.insert(headline, _for_gms_if_unseen(event))
    return _with_answers(action, request, rolls), list(rolls)


def results(action: Action, request_id: int) -> Request:
    """A request, for a GM to read its answers. Refuses a player."""
    action.require_gm()
    request = open_rolls.stored(action, request_id)
    assert isinstance(request, Request)
    return request


def missing(action: Action, request: Request) -> list[Character]:
    """Those who were asked and have not answered, except any who have been deleted.

    One that was put to everyone does not wait for those who have since left its channel's scene.
    """
    asked = [character for party in request.missing if (character := action.characters.get(party.character or 0))]
    if request.whole_table and (there := action.moved_to(request.channel)).scene:
        present = {character.id for character in cast.in_scene(there)}
        return [character for character in asked if character.id in present]
    return asked


def settle_if_answered(action: Action, request: Request) -> None:
    """Close a request that misses nobody. One that was put to a table with no sheets stays open."""
    if (request.asked or not request.whole_table) and not missing(action, request):
        action.news.append(AllAnswered(_settled(action, request)))


def _for_gms_if_unseen(event: Event) -> Event:
    """Hidden NPCs alone would pass as the GM, and players would read that the GM asks the GM."""
    who = event.facts.get("who")
    return event.but(for_gms=True) if isinstance(who, tuple) and all(each.hidden for each in who) else event


def _answering(action: Action, request: Request, who: cast.Who) -> Character | None:
    asked = [each for party in request.asked if (each := action.characters.get(party.character or 0))]
    if who is not None:
        character: Character | None = cast.controlled(action, who, To.EDIT)
    else:
        # The first of theirs, done or not, so that a double click does not roll for a second character.
        character = next((each for each in asked if each.owner == action.user.id), None) or cast.default_character(
            action, whoever_is_up=False
        )
    if character is None and action.is_gm:
        raise Refusal("For whom? *Roll the rest* rolls for all who are missing, and *Options* for one.")
    if not request.whole_table and character not in asked:
        raise Refusal("This roll was asked of {names}.", names=", ".join(cast.public_names(asked)))
    return character


def _basis(action: Action, request: Request, character: Character | None, answer: Answer) -> Skill | int:
    """Whoever does not choose among several skills rolls their best. Only a GM may roll one that was not offered."""
    if answer.dice or character is None or character.on_paper:
        return answer.basis(character, request.skill)
    offered = [character.asked_for(skill) for skill in request.skills]
    if answer.skill is None:
        return open_rolls.best_skill(character, offered) if request.other_skills else offered[0]
    if (skill := character.asked_for(answer.skill)) in offered:
        return skill
    if not action.is_gm:
        raise Refusal("The GM asks for {skill}.", skill=events.choice_title(request.skills))
    return answer.skill


def _roll(action: Action, request: Request, character: Character | None, answer: Answer) -> Roll:
    basis = _basis(action, request, character, answer)
    if request.secret:
        visibility.hides_dice(action)
    elif request.hidden:
        visibility.hides_difficulty(action)
    kept = KeptOptions(modifier=request.modifier, note=None if request.secret else request.note)
    with Roller(action, answer.options.on_top_of(kept)) as roller:
        roll = roller.roll(character, basis, request.difficulty)
    if request.finds and roll.result.passes(request.difficulty):
        finds.hand_over(action, character, roll.name, request.finds, roll.result.triggers)
    if request.clue and roll.result.passes(request.difficulty):
        clues.grant(action, request.clue, character)
    return roll


def _with_answers(action: Action, request: Request, rolls: dict[int, Roll]) -> Request:
    request = request.but(answers=request.answers | rolls)
    everyone = request.asked and not missing(action, request)
    return _settled(action, request) if everyone else action.table.put(request)


def _settled(action: Action, request: Request) -> Request:
    action.events.append(events.REQUEST_SETTLED(skill=events.choice_code(request.skills)))
    return action.table.put(request.but(stage=RollStatus.SETTLED))


def _require_room(people: int) -> None:
    if people > MOST_ASKED:
        raise Refusal("A request takes at most {most} people. Name some in `who`.", most=MOST_ASKED)
