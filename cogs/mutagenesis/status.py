"""The live status card of a battle, and the cards that tell of changes to it."""

from cogs.boundary.card import Button, Card, Row, Tone, paged
from cogs.boundary.live import View
from cogs.boundary.message import MOST_ROWS, ROW_WIDTH
from cogs.boundary.text import bold, dotted, escape, fill, small
from cogs.mutagenesis import roll_cards
from cogs.mutagenesis.presses import AnswerBlast, ChooseModels, Join, NextPhase, StatusPage
from play.action import Action
from play.mutagenesis.battles import Advanced
from play.mutagenesis.grenades import Thrown
from play.mutagenesis.terms import ITEMS
from play.words import _
from rules.mutagenesis.battle import Battle, Phase
from rules.mutagenesis.figure import Figure
from rules.mutagenesis.model import GRENADES, Item

_NAMES_A_LINE = 4
"""Models with nothing to report share lines, so that both sides usually fit on one page."""


def status(action: Action, battle: Battle, page: int = 0) -> Card:
    """A page of both sides' models and their states, with the buttons of the current phase."""
    lines = [line for player in battle.sides for line in _side(action, battle, player)]
    card = paged([_phase(action, battle)], lines, str, page, StatusPage)
    return Card(card.lines, Tone.CALL, [_buttons(battle), *card.rows])


def over(battle: Battle) -> Card:
    """The card of a battle that has ended."""
    return Card([_("**The battle is over.** It ended in round {round}.").format(round=battle.round)])


def advanced(action: Action, step: Advanced) -> list[Card]:
    """The Recovery Rolls of the phase that ended, and then the call for the new one."""
    battle, lines = step.battle, [_phase(action, step.battle)]
    if step.smoke_cleared:
        lines.append(_("This side's smoke clears."))
    recovery = battle.phase is Phase.RECOVERY
    if recovery:
        wounded = {figure.number for figure in battle.yet_to_recover}
        lines += [_figure(f) for f in battle.figures if f.hits or f.blasts or f.number in wounded]
    tests = [_agility(figure) for figure in battle.figures if figure.blasts]
    call = Card(lines, Tone.CALL, [_buttons(battle), tests], [battle.acting] if recovery else [], _("It is your turn."))
    return [*(roll_cards.recovered(action, recovering) for recovering in step.recoveries), call]


def marked(action: Action, figure: Figure) -> Card:
    """A model with all its current states."""
    lines = [
        dotted([bold(figure.name), *(_states(figure) or [_("ready")]), roll_cards.by_the_gm(action, figure.owner)])
    ]
    if figure.charging and figure.model.has(Item.TITAN_ARMOUR):
        lines.append(small(_("Titan Armour: a Run or Charge covers 20 cm or less.")))
    return Card(lines)


def coup_de_grace(action: Action, attacker: Figure, victim: Figure) -> Card:
    """Who dealt a Coup de Grace, and the victim's new recovery DV."""
    heading = dotted([bold(attacker.name), _("Coup de Grace"), roll_cards.by_the_gm(action, attacker.owner)])
    return Card([heading, f"→ {_figure(victim)}"], Tone.GRAVE)


def thrown(action: Action, throw: Thrown) -> Card:
    """A grenade and whom it caught, with a button for each Agility test that it calls for."""
    thrower, grenade, caught = throw
    left = _("1 AP · {n} left").format(n=thrower.left(grenade))
    heading = dotted([bold(thrower.name), _(ITEMS[grenade]), left, roll_cards.by_the_gm(action, thrower.owner)])
    names = ", ".join(figure.name for figure in caught)
    if not caught:
        return Card([heading, _("No model is within 5 cm.")])
    if grenade is Item.SMOKE_GRENADE:
        return Card([heading, fill(_("Obscured until the thrower's side next recovers: {names}"), names=names)])
    test = _("Those who fail an Agility test at DV {dv} are shot with Power 4: {names}")
    lines = [heading, fill(test, dv=caught[0].blasts[-1].dv, names=names)]
    buttons = [_agility(figure) for figure in caught]
    return Card(lines, Tone.CALL, [buttons], [figure.owner for figure in caught], _("Frag Grenade: test Agility."))


def phase_rows(battle: Battle) -> list[Row]:
    """The buttons of the side whose phase it is."""
    return [_buttons(battle)]


def hit_rows(battle: Battle, token: int) -> list[Row]:
    """The buttons for the first open hits and tests of the side that has the one with this token."""
    owner = next(f.owner for f in battle.figures if token in f.open_tokens)
    figures = battle.side(owner)
    tests = [_agility(figure) for figure in figures if figure.blasts][:ROW_WIDTH]
    hits = [roll_cards.hit_buttons(figure, hit) for figure in figures for hit in figure.hits]
    return [*([tests] if tests else []), *hits][: MOST_ROWS - 1]


def _phase(action: Action, battle: Battle) -> str:
    if battle.phase is Phase.MUSTER:
        return _("**Mutagenesis** · waiting for an opponent with a roster in this channel")
    recovery = battle.phase is Phase.RECOVERY
    line = (
        _("**Round {round}** · {player}'s recovery phase")
        if recovery
        else _("**Round {round}** · {player}'s action phase")
    )
    return fill(line, round=battle.round, player=action.name_of(battle.acting))


def _buttons(battle: Battle) -> list[Button]:
    if battle.phase is Phase.MUSTER:
        return [Button(_("Join"), Join(battle.token), main=True)]
    if battle.phase is Phase.ACTION:
        return [
            Button(_("Attack"), ChooseModels(battle.token), main=True),
            Button(_("End turn"), NextPhase(battle.token)),
        ]
    label = _("Roll recovery") if battle.yet_to_recover else _("To the action phase")
    return [Button(label, NextPhase(battle.token), main=True)]


def _agility(figure: Figure) -> Button:
    return Button(_("Agility: {name}").format(name=figure.name), AnswerBlast(figure.blasts[-1].token))


def _side(action: Action, battle: Battle, player: int) -> list[str]:
    figures = battle.side(player)
    count = _("{n} of {total} in play").format(n=sum(not figure.disabled for figure in figures), total=len(figures))
    states = [(figure, _states(figure)) for figure in figures]
    quiet = [escape(figure.name) for figure, its_states in states if not its_states]
    return [
        dotted([bold(action.name_of(player)), count]),
        *(_figure(figure) for figure, its_states in states if its_states),
        *("· " + ", ".join(quiet[at : at + _NAMES_A_LINE]) for at in range(0, len(quiet), _NAMES_A_LINE)),
    ]


def _figure(figure: Figure) -> str:
    return dotted([("✗ " if figure.disabled else "· ") + escape(figure.name), *_states(figure)])


def _states(figure: Figure) -> list[str]:
    if figure.disabled:
        return [_("Disabled")]
    wound = figure.wound
    states = [
        wound and _("**Wounded** (DV {dv})").format(dv=wound.recovery.difficulty.value),
        wound and wound.poison and _("Poison"),
        figure.dazed and _("Dazed"),
        figure.obscured and (_("Obscured by smoke") if figure.smoke else _("Obscured")),
        figure.in_melee and _("in melee"),
        figure.charging and _("charging"),
        figure.scoped and _("Sniper Scope"),
        figure.hits and _("hit"),
        figure.blasts and _("Agility test due"),
        *(f"{figure.left(item)}× {_(ITEMS[item])}" for item in GRENADES if figure.left(item) > 0),
    ]
    return [state for state in states if isinstance(state, str)]


STATUS = View(Battle, status, over, pinned=True)
