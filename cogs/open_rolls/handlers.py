"""What the buttons and the form of open rolls do."""

from cogs.boundary.acting import act, look
from cogs.boundary.card import Card
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.text import fill
from cogs.boundary.user_action import UserAction
from cogs.open_rolls import cooperation_cards, opposed_cards, request_cards
from cogs.open_rolls.presses import (
    AnswerForm,
    AnswerRoll,
    AnswerWithOptions,
    AnswerWithSkill,
    CancelRoll,
    ReadClue,
    RollTheRest,
    ShowResults,
)
from play import cast
from play.action import Action
from play.reading.trait_names import read_skill
from play.reading.typed import read_modifier, read_pool
from play.rolling.roller import RollOptions
from play.rolls import clues, cooperation, open_rolls, opposed, requests
from play.rolls.open_rolls import Answer, NeedsPool
from play.words import _
from rules.open_roll import Cooperation, OpenRoll, Opposed, Request
from rules.traits import Skill


def tell_answers(action: UserAction, request: Request, keys: list[int]) -> None:
    """Show the answers with these keys on the request's card, and to the user any clue that they have found.

    A post keeps its dice under its words, and the card follows by itself.
    """
    if action.prose:
        action.reply(request_cards.answers, action, request, keys)
    else:
        action.answer_on_card(request, request_cards.answers, action, request, keys)
    if request.clue and (found := clues.just_found(action, request.clue)):
        action.reply(request_cards.clue, action, found, private=True)


@on(AnswerWithSkill)
@on(AnswerRoll)
async def answer_in_one_tap(interaction: Interaction, press: AnswerRoll) -> None:
    """Answer an open roll with no options, or ask for the pool if there is no sheet."""
    async with act(interaction) as action:
        roll = open_rolls.still_open(action, press.roll)
        skill = Skill(press.skill) if isinstance(press, AnswerWithSkill) else None
        try:
            _answer(action, roll, press.lead, Answer(skill=skill))
        except NeedsPool:
            action.ask(_form(action, roll, press.lead) if action.is_gm else AnswerForm(roll.id, press.lead, "dice"))


@on(AnswerWithOptions)
async def answer_with_options(interaction: Interaction, press: AnswerWithOptions) -> None:
    """Open the form for an answer with options."""
    async with look(interaction) as action:
        action.ask(_form(action, open_rolls.still_open(action, press.roll), press.lead))


@on(AnswerForm)
async def answer_by_form(interaction: Interaction, form: AnswerForm) -> None:
    """Answer an open roll with what was entered in the form."""
    async with act(interaction) as action:
        field = {entry.key: entered(interaction, entry.key).strip() or None for entry in form.fields()}.get
        basis, modifier = field("dice") or field("basis") or field("skill"), field("modifier")
        bare = basis is not None and ("dice" in form.asks or ("basis" in form.asks and any(map(str.isdigit, basis))))
        answer = Answer(
            RollOptions(
                modifier=read_modifier(modifier) if modifier else 0,
                faces=field("faces"),
                typed_effects=field("effects"),
            ),
            field("character"),
            read_skill(basis) if basis and not bare else None,
            read_pool(basis) if basis and bare else None,
        )
        _answer(action, open_rolls.still_open(action, form.roll), form.lead, answer)


@on(RollTheRest)
async def roll_the_rest(interaction: Interaction, press: RollTheRest) -> None:
    """Let a GM roll for all who have not answered a request."""
    async with act(interaction) as action:
        request = open_rolls.still_open(action, press.roll)
        assert isinstance(request, Request)
        tell_answers(action, *requests.roll_for_the_missing(action, request))


@on(ShowResults)
async def show_results(interaction: Interaction, press: ShowResults) -> None:
    """Show a GM, privately, all that a request has brought."""
    async with look(interaction) as action:
        action.reply(request_cards.results, action, requests.results(action, press.roll), private=True)


@on(ReadClue)
async def read_clue(interaction: Interaction, press: ReadClue) -> None:
    """Show a clue, privately, to someone who may read it."""
    async with look(interaction) as action:
        action.reply(request_cards.clue, action, clues.read(action, press.clue), private=True)


@on(CancelRoll)
async def cancel(interaction: Interaction, press: CancelRoll) -> None:
    """Cancel an open roll, and tell the channel who did."""
    async with act(interaction) as action:
        open_rolls.cancel(action, press.roll)
        action.reply(lambda: Card([fill(_("{user} has closed the roll."), user=action.user.name)]))


def _answer(action: UserAction, roll: OpenRoll, lead: int, answer: Answer) -> None:
    match roll:
        case Opposed():
            action.reply(opposed_cards.result, action, opposed.respond(action, roll, answer))
        case Cooperation() if lead:
            action.reply(cooperation_cards.result, action, cooperation.lead(action, roll, answer))
        case Cooperation():
            action.reply(cooperation_cards.helped, action, cooperation.help_with(action, roll, answer))
        case Request():
            tell_answers(action, *requests.respond(action, roll, answer))


def _form(action: Action, roll: OpenRoll, lead: int) -> AnswerForm:
    """Only the fields that make sense for this user and this roll."""
    if isinstance(roll, Opposed) or (lead and isinstance(roll, Cooperation)):
        open_rolls.speaking_for(action, roll.opponent if isinstance(roll, Opposed) else roll.leader)
    character = cast.default_character(action, whoever_is_up=False)
    has_sheet = character is not None and not character.on_paper
    names_someone = not lead and not (isinstance(roll, Opposed) and roll.opponent.character)
    asks = {
        "character": names_someone and (action.is_gm or len(cast.owned_by(action, action.user.id)) > 1),
        "basis": action.is_gm or (has_sheet and isinstance(roll, Opposed)),
        "skill": not action.is_gm and has_sheet and isinstance(roll, Request) and bool(roll.other_skills),
        "dice": not action.is_gm and not has_sheet,
        "modifier": True,
        "effects": action.is_gm or has_sheet,
        "faces": action.is_gm or action.setup.anyone_enters_faces,
    }
    return AnswerForm(roll.id, lead, ".".join(key for key, wanted in asks.items() if wanted))
