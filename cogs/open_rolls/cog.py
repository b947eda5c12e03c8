from typing import Any

from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary.acting import act
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.live import View
from cogs.boundary.user_action import UserAction
from cogs.open_rolls import (
    cooperation_cards,
    handlers,  # noqa: F401 - importing them registers them
    opposed_cards,
    request_cards,
)
from cogs.parts.options import (
    ANY_SKILL,
    ANYONE,
    CHARACTER,
    CHECKED_SKILLS,
    DIFFICULTY,
    EFFECTS,
    ROLL_OPTIONS,
    SKILL,
    Dice,
    Modifier,
    Note,
    Typed,
    offer_cast,
    offer_in_list,
    offer_skills,
)
from play import cast
from play.action import Action
from play.reading.trait_names import read_skill, read_skills
from play.reading.typed import read_difficulty
from play.rolling.roller import RollOptions
from play.rolls import clues, cooperation, opposed, requests
from play.rolls.open_rolls import Answer
from play.rolls.opposed import Opposition
from play.terms import trait_name
from play.words import N_
from rules.open_roll import Cooperation, Opposed, Request

OPEN_ROLLS: list[View[Any]] = [
    View(Opposed, opposed_cards.challenge),
    View(Cooperation, cooperation_cards.gathering),
    View(Request, request_cards.collecting, outlasts=lambda request: bool(request.clue) and not request.open),
]


def _asked(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(action, typed, [who for who in cast.visible(action) if not who.npc])


def _skills(action: Action, typed: str, filled: Namespace) -> Suggestions:
    if "," in typed:
        return offer_in_list(typed, map(trait_name, CHECKED_SKILLS))
    return offer_skills(None, typed, CHECKED_SKILLS)


OPPONENT = Option(N_("A character. Any other name goes to the GM"), ANYONE.suggest)
ASKED = Option(N_("Such as: Zia, Fendi. By default the whole table"), _asked)


class OpenRolls(commands.Cog, name=N_("Rolls with other people")):
    """The commands for rolls that involve several people."""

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
        modifier: Modifier = 0,
        note: Note | None = None,
        character: Typed | None = None,
        ties: bool = True,
        ask: bool = False,
        dice: Dice | None = None,
        opponent_dice: Dice | None = None,
        effects: Typed | None = None,
        faces: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, faces=faces, typed_effects=effects)
            answer = Answer(how, character, dice=dice)
            theirs = read_skill(opponent_skill) if opponent_skill else None
            roll = opposed.start(
                action, read_skill(skill), answer, Opposition(opponent, theirs, opponent_dice, ties, ask)
            )
            tell_opposed(action, roll)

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
        note: Note | None = None,
        character: Typed | None = None,
        effects: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            how = RollOptions(modifier=modifier, note=note, typed_effects=effects)
            task = action.live = cooperation.start(
                action, character, read_skill(skill), read_difficulty(difficulty), how
            )
            action.reply(cooperation_cards.gathering, action, task)

    @app_commands.command(description=N_("GM: ask players for a check; each presses one button"))
    @options(
        skill=Option(N_("A skill, or a choice such as: Athletics, Mobility"), _skills),
        difficulty=DIFFICULTY,
        who=ASKED,
        hidden=N_("Keep the difficulty, and who passed, from the players"),
        secret=N_("Keep the dice and the note from the players, too"),
        clue=N_("What only those who pass can read"),
        modifier=ROLL_OPTIONS["modifier"],
        note=ROLL_OPTIONS["note"],
    )
    async def request(
        self,
        interaction: Interaction,
        skill: Typed,
        difficulty: Typed | None = None,
        who: Typed | None = None,
        note: Note | None = None,
        modifier: Modifier = 0,
        hidden: bool = False,
        secret: bool = False,
        clue: Range[str, 1, clues.LONGEST_CLUE] | None = None,
    ) -> None:
        async with act(interaction) as action:
            first, *others = read_skills(skill) or [read_skill(skill)]
            terms = requests.RequestSettings(
                first,
                read_difficulty(difficulty),
                modifier,
                note,
                hidden,
                secret,
                other_skills=tuple(others),
                clue=clue,
            )
            ask_for_rolls(action, who, terms)


def tell_opposed(action: UserAction, roll: Opposed) -> None:
    """Reply with an opposed roll's result or, while it waits, with a card that is kept current."""
    action.reply(opposed_cards.challenge if roll.open else opposed_cards.result, action, roll)
    action.live = roll if roll.open else None


def ask_for_rolls(action: UserAction, who: str | None, terms: requests.RequestSettings) -> None:
    """Start a request, and reply with the card that collects its answers."""
    request = action.live = requests.start(action, who, terms)
    # Discord can show a public reply's options to anyone, so a card that hides something follows a private one.
    if request.hidden or request.finds or (request.secret and request.note):
        action.reply(request_cards.results, action, request, private=True)
    if request.clue:
        action.reply(request_cards.clue, action, clues.read(action, request.clue), private=True)
    action.reply(request_cards.collecting, action, request)
