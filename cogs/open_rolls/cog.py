from typing import Any

from discord import app_commands
from discord.app_commands import Namespace
from discord.ext import commands

from cogs.boundary.card import Card
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.host import Interaction
from cogs.boundary.live import View
from cogs.boundary.press import on
from cogs.boundary.sitting import Sitting, act, look
from cogs.boundary.text import fill
from cogs.open_rolls import cooperation_cards, opposed_cards, request_cards
from cogs.open_rolls.presses import AnswerForm, AnswerRoll, AnswerWithOptions, CancelRoll, RollTheRest, ShowResults
from cogs.options import (
    ANY_SKILL,
    ANYONE,
    CHARACTER,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    SKILL,
    Dice,
    Modifier,
    Note,
    Typed,
    offer_cast,
)
from play import cast
from play.reading.trait_names import read_skill
from play.reading.typed import read_difficulty, read_modifier, read_pool
from play.rolls import cooperation, open_rolls, opposed, requests
from play.rolls.open_rolls import Answer, NeedsPool
from play.rolls.opposed import Opposition
from play.rolls.rolling import RollOptions
from play.scene import Scene
from play.words import N_, _
from rules.open_roll import Cooperation, OpenRoll, Opposed, Request

OPEN_ROLLS: list[View[Any]] = [
    View(Opposed, opposed_cards.challenge),
    View(Cooperation, cooperation_cards.gathering),
    View(Request, request_cards.collecting),
]


def _asked(scene: Scene, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(scene, typed, [who for who in cast.visible(scene) if not who.npc])


OPPONENT = Option(N_("A character. Any other name goes to the GM"), ANYONE.suggest)
ASKED = Option(N_("Such as: Zia, Fendi. By default the whole table"), _asked)


class OpenRolls(commands.Cog, name=N_("Rolls with other people")):
    @app_commands.command(description=N_("Roll against someone, who answers by button"))
    @options(
        skill=SKILL,
        opponent=OPPONENT,
        opponent_skill=Option(N_("Their skill; by default the same"), ANY_SKILL.suggest),
        ties=N_("Whether it can end in a tie (the default). If not, you lose one"),
        dice=N_("Your pool, if you have no sheet here"),
        opponent_dice=N_("GM: the opponent's bare pool"),
        ask=N_("GM: let the opponent's player answer, instead of rolling for them now"),
        effects=EFFECTS,
        character=CHARACTER,
        **ROLL_OPTIONS,
    )
    async def opposed(
        self,
        interaction: Interaction,
        skill: Typed,
        opponent: Typed,
        opponent_skill: Typed | None = None,
        ties: bool = True,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        dice: Dice | None = None,
        opponent_dice: Dice | None = None,
        ask: bool = False,
        character: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            answer = Answer(RollOptions(modifier, note, faces, effects), character, dice=dice)
            theirs = read_skill(opponent_skill) if opponent_skill else None
            roll = opposed.start(
                scene, read_skill(skill), answer, Opposition(opponent, theirs, opponent_dice, ties, ask)
            )
            tell_opposed(scene, roll)

    @app_commands.command(description=N_("Lead a check that others can help with"))
    @options(
        skill=SKILL,
        difficulty=DIFFICULTY,
        modifier=ROLL_OPTIONS["modifier"],
        effects=EFFECTS,
        note=ROLL_OPTIONS["note"],
        character=CHARACTER,
    )
    async def cooperate(
        self,
        interaction: Interaction,
        skill: Typed,
        difficulty: Typed,
        modifier: Modifier = 0,
        effects: Typed | None = None,
        note: Note | None = None,
        character: Typed | None = None,
    ) -> None:
        async with act(interaction) as scene:
            how = RollOptions(modifier, note, effects=effects)
            task = scene.live = cooperation.start(scene, character, read_skill(skill), read_difficulty(difficulty), how)
            scene.reply(cooperation_cards.gathering, scene, task)

    @app_commands.command(description=N_("GM: ask players for a check; each presses one button"))
    @options(
        skill=ANY_SKILL,
        difficulty=DIFFICULTY,
        who=ASKED,
        hidden=N_("Keep the difficulty, and who passed, from the players"),
        secret=N_("Keep the dice from the players, too"),
        modifier=ROLL_OPTIONS["modifier"],
        note=ROLL_OPTIONS["note"],
    )
    async def request(
        self,
        interaction: Interaction,
        skill: Typed,
        difficulty: Typed | None = None,
        who: Typed | None = None,
        hidden: bool = False,
        secret: bool = False,
        modifier: Modifier = 0,
        note: Note | None = None,
    ) -> None:
        async with act(interaction) as scene:
            terms = requests.Terms(read_skill(skill), read_difficulty(difficulty), modifier, note, hidden, secret)
            ask_for_rolls(scene, who, terms)


def tell_opposed(scene: Sitting, roll: Opposed) -> None:
    scene.reply(opposed_cards.challenge if roll.open else opposed_cards.result, scene, roll)
    scene.live = roll if roll.open else None


def ask_for_rolls(scene: Sitting, who: str | None, terms: requests.Terms) -> None:
    request = scene.live = requests.start(scene, who, terms)
    # Discord can show a public reply's options to anyone, so a card that hides something follows a private one.
    if request.hidden or request.finds:
        scene.reply(request_cards.results, scene, request, private=True)
    scene.reply(request_cards.collecting, scene, request)


@on(AnswerRoll)
async def answer_in_one_tap(interaction: Interaction, press: AnswerRoll) -> None:
    async with act(interaction) as scene:
        roll = open_rolls.still_open(scene, press.roll)
        try:
            _answer(scene, roll, press.lead, Answer())
        except NeedsPool:
            scene.ask(_form(scene, roll, press.lead) if scene.is_gm else AnswerForm(roll.id, press.lead, "dice"))


@on(AnswerWithOptions)
async def answer_with_options(interaction: Interaction, press: AnswerWithOptions) -> None:
    async with look(interaction) as scene:
        scene.ask(_form(scene, open_rolls.still_open(scene, press.roll), press.lead))


@on(AnswerForm)
async def answer_by_form(interaction: Interaction, form: AnswerForm) -> None:
    async with act(interaction) as scene:
        field = {entry.key: entered(interaction, entry.key).strip() or None for entry in form.fields()}.get
        basis, modifier = field("dice") or field("basis"), field("modifier")
        bare = basis is not None and ("dice" in form.asks or any(map(str.isdigit, basis)))
        answer = Answer(
            RollOptions(read_modifier(modifier) if modifier else 0, None, field("faces"), field("effects")),
            field("character"),
            read_skill(basis) if basis and not bare else None,
            read_pool(basis) if basis and bare else None,
        )
        _answer(scene, open_rolls.still_open(scene, form.roll), form.lead, answer)


@on(RollTheRest)
async def roll_the_rest(interaction: Interaction, press: RollTheRest) -> None:
    async with act(interaction) as scene:
        request = open_rolls.still_open(scene, press.roll)
        assert isinstance(request, Request)
        scene.reply(request_cards.answers, scene, *requests.roll_for_the_missing(scene, request))


@on(ShowResults)
async def show_results(interaction: Interaction, press: ShowResults) -> None:
    async with look(interaction) as scene:
        scene.reply(request_cards.results, scene, requests.results(scene, press.roll), private=True)


@on(CancelRoll)
async def cancel(interaction: Interaction, press: CancelRoll) -> None:
    async with act(interaction) as scene:
        open_rolls.cancel(scene, press.roll)
        scene.reply(lambda: Card([fill(_("{user} has closed the roll."), user=scene.user.name)]))


def _answer(scene: Sitting, roll: OpenRoll, lead: int, answer: Answer) -> None:
    match roll:
        case Opposed():
            scene.reply(opposed_cards.result, scene, opposed.respond(scene, roll, answer))
        case Cooperation() if lead:
            scene.reply(cooperation_cards.result, scene, cooperation.lead(scene, roll, answer))
        case Cooperation():
            scene.reply(cooperation_cards.helped, scene, cooperation.lend_a_hand(scene, roll, answer))
        case Request():
            scene.reply(request_cards.answers, scene, *requests.respond(scene, roll, answer))


def _form(scene: Scene, roll: OpenRoll, lead: int) -> AnswerForm:
    """Only the fields that make sense for this user and this roll."""
    if isinstance(roll, Opposed) or (lead and isinstance(roll, Cooperation)):
        open_rolls.speaking_for(scene, roll.opponent if isinstance(roll, Opposed) else roll.leader)
    character = cast.own(scene)
    has_sheet = character is not None and not character.on_paper
    names_someone = not lead and not (isinstance(roll, Opposed) and roll.opponent.character)
    asks = {
        "character": names_someone and (scene.is_gm or len(cast.owned_by(scene, scene.user.id)) > 1),
        "basis": scene.is_gm or (has_sheet and isinstance(roll, Opposed)),
        "dice": not scene.is_gm and not has_sheet,
        "modifier": True,
        "effects": scene.is_gm or has_sheet,
        "faces": scene.is_gm or scene.setup.anyone_enters_faces,
    }
    return AnswerForm(roll.id, lead, ".".join(key for key, wanted in asks.items() if wanted))
