"""Every button, menu and form of the features. A token of 0 ties a press to no step."""

from cogs.boundary.press import Field, Form, Press
from play import turns
from play.scene import Scene
from play.traits_line import LONGEST_LINE
from play.typed import LONGEST_NAME
from play.words import _
from rules.character import Character


class Step(Press, frozen=True):
    """One action of one combatant's turn."""

    character: int
    """0 is whoever presses it."""
    turn: int = 0
    actions_left: int = 0


def step_of(scene: Scene, character: Character) -> tuple[int, int, int]:
    """The fields of the step that a character is at."""
    return character.id, turns.require_fight(scene).turn_token, turns.require_up(scene, character).actions_left


class ChooseCheck(Step, frozen=True, tag="choose-check"):
    pass


class CheckSkill(Step, frozen=True, tag="check"):
    menu: int = 0


class ChooseAction(Step, frozen=True, tag="choose-action"):
    pass


class TakeAction(Step, frozen=True, tag="act"):
    what: str = "other"
    cover: int = 0


class ChooseAttack(Step, frozen=True, tag="choose-attack"):
    """-1 means the usual weapon, or distance."""

    weapon: int = -1
    distance: int = -1


class AttackTarget(Step, frozen=True, tag="attack"):
    weapon: int = 0
    distance: int = 0
    target: int = 0
    """0 on a menu, which sends the target as its choice."""


class TakeFreeAttack(Press, frozen=True, tag="free-attack"):
    offer: int
    menu: int = 0


class Defend(Press, frozen=True, tag="defend"):
    attack: int
    how: str


class SettleAsPassive(Press, frozen=True, tag="settle"):
    turn: int


class ChoosePreset(Press, frozen=True, tag="preset"):
    preset: str


class LogPage(Press, frozen=True, tag="log-page"):
    character: int
    kind: str
    before: int = 0


class Redo(Press, frozen=True, tag="redo"):
    undoing: int


class Reveal(Press, frozen=True, tag="reveal"):
    entry: int


class DeleteTable(Press, frozen=True, tag="delete-table"):
    exported: str


class ExportMine(Press, frozen=True, tag="export-mine"):
    pass


class EraseMine(Press, frozen=True, tag="erase-mine"):
    asked_at: int = 0


class GearPage(Press, frozen=True, tag="gear-page"):
    character: int
    page: int


class ArmouryPage(Press, frozen=True, tag="armoury-page"):
    page: int


class EndTurn(Press, frozen=True, tag="end-turn"):
    turn: int
    character: int = 0


class RollInitiative(Press, frozen=True, tag="initiative"):
    round: int
    ego: int
    character: int = 0


class BeginRound(Press, frozen=True, tag="begin"):
    round: int


class TrackerPage(Press, frozen=True, tag="tracker-page"):
    page: int


class Contribute(Press, frozen=True, tag="contribute"):
    check: int
    token: int
    character: int = 0


class ContributeSkill(Press, frozen=True, tag="contribute-skill"):
    check: int
    token: int
    character: int
    skill: str = ""
    """Empty on a menu, which sends the skill as its choice."""
    menu: int = 0


class NextComplexRound(Press, frozen=True, tag="complex-round"):
    check: int
    round: int


class EditTraits(Press, frozen=True, tag="edit-traits"):
    character: int


class RosterPage(Press, frozen=True, tag="roster-page"):
    npcs: int
    page: int


class HelpTopic(Press, frozen=True, tag="help"):
    pass


class RollAgain(Press, frozen=True, tag="again"):
    entry: int


class EgoOdds(Press, frozen=True, tag="ego-odds"):
    pass


class AnswerRoll(Press, frozen=True, tag="answer"):
    """Answer an open roll in one tap. `lead` is the leader's roll in a cooperation."""

    roll: int
    lead: int = 0


class AnswerWithOptions(AnswerRoll, frozen=True, tag="answer-options"):
    pass


class RollTheRest(Press, frozen=True, tag="roll-rest"):
    roll: int


class ShowResults(Press, frozen=True, tag="results"):
    roll: int


class CancelRoll(Press, frozen=True, tag="cancel-roll"):
    roll: int


class AnswerForm(Form, frozen=True, tag="answer-form"):
    roll: int
    lead: int
    asks: str
    """The keys of its fields, joined by dots."""

    def title(self) -> str:
        return _("Your roll")

    def fields(self) -> list[Field]:
        every = [
            Field("dice", _("Attribute + skill, as a number of dice"), "6", longest=12),
            Field("character", _("For whom"), required=False),
            Field("basis", _("Another skill, or a number of dice"), _("Perception"), required=False),
            Field("modifier", _("Modifier"), "+2", longest=12, required=False),
            Field("effects", _("Situational effects"), longest=300, required=False),
            Field("faces", _("Real dice"), "1 4 3 4 6", required=False),
        ]
        return [field for field in every if field.key in self.asks.split(".")]


class BuildPress(Press, frozen=True, tag="build"):
    """Sets one thing of a character in the making, so that a double tap sets it once."""

    build: int
    page: str
    key: str = ""
    rating: int = 0


class FinishBuild(Press, frozen=True, tag="finish-build"):
    build: int


class BuildForm(Form, frozen=True, tag="build-form"):
    build: int
    page: str

    def title(self) -> str:
        return _("Your character")

    def fields(self) -> list[Field]:
        return [
            Field("name", _("Name"), longest=LONGEST_NAME),
            Field("potential", _("Your first Potential"), longest=LONGEST_NAME, required=False),
            Field(
                "traits",
                _("Type or paste traits; 0 removes a skill"),
                longest=LONGEST_LINE,
                required=False,
                paragraph=True,
            ),
        ]


class PoolForm(Form, frozen=True):
    """Asks someone without a sheet for their pool."""

    def title(self) -> str:
        return _("How many dice?")

    def fields(self) -> list[Field]:
        return [Field("dice", _("Attribute + skill, with any modifiers"), "6", longest=12)]


class CheckForm(PoolForm, frozen=True, tag="check-form"):
    character: int
    turn: int
    actions_left: int


class DefendForm(PoolForm, frozen=True, tag="defend-form"):
    attack: int
    how: str


class AttackForm(CheckForm, frozen=True, tag="attack-form"):
    def title(self) -> str:
        return _("Attack")

    def fields(self) -> list[Field]:
        damage = Field("damage", _("The damage, or a weapon's name"), _("7, or Pistol"))
        return [Field("target", _("Whom")), *super().fields(), damage]


class ContributeForm(PoolForm, frozen=True, tag="contribute-form"):
    check: int
    token: int


class InitiativeForm(PoolForm, frozen=True, tag="initiative-form"):
    round: int
    ego: int

    def fields(self) -> list[Field]:
        return [Field("dice", _("Your PSY+Reaction, without Ego"), "5", longest=12)]


class TraitsForm(Form, frozen=True, tag="traits-form"):
    character: int

    def title(self) -> str:
        return _("Traits")

    def fields(self) -> list[Field]:
        example = _("BOD 3, AGI 4, PSY 2, Mobility 4, Reaction 2, Artifact Lore 1")
        return [Field("traits", _("Type or paste traits; 0 removes a skill"), example, LONGEST_LINE, paragraph=True)]
