"""An attack, the call to defend, and the outcome. Each card shows whatever it is handed."""

from collections.abc import Sequence

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row, Tone
from cogs.boundary.discord_action import announce
from cogs.boundary.text import bold, dotted, escape, fill, signed, small
from cogs.combat import manners, outcome_lines
from cogs.combat.presses import Defend, SettleAsPassive, TakeFreeAttack
from cogs.parts import rolls
from cogs.parts.items import quality, rounds_left
from cogs.parts.prompts import CALL_TO_DEFEND
from cogs.parts.times import deadline_lines
from play.action import Action
from play.belongings import weapons
from play.combat import defenses, targeting
from play.rolls import open_rolls
from play.rounds import turns
from play.rounds.round_end import ComingRound
from play.rounds.turns import RoundHeld
from play.terms import DEFENSES
from play.visibility import has_figures
from play.words import N_, _, ngettext, remembered
from rules.attack import FREE_ATTACK_DICE, Attack, FreeAttack, Vision, successes_to_ward_off
from rules.character import Character, Defense
from rules.check import Result, Roll
from rules.fight import Combatant, Fight
from rules.gear import ItemQuality
from rules.outcomes import Assault, Outcome
from rules.qualities import bare_name, figures_of, quality_named

_RULINGS = {
    "Camo": N_("INS+Perception {n} spots it"),
    "Hidden": N_("INS+Perception {n} spots it"),
    "Panic": N_("witnesses pass Mental Defense {n} or lose their next round"),
    "Gruesome": N_("+{n} triggers for Complications, once one is spent"),
    "Biometrically Encoded": N_("only its owner can use it; Crafting {n} and then Engineering {n} bypass that"),
}
"""What the GM needs to rule on a quality that has a number."""


def attack(action: Action, assault: Assault, in_a_mob: bool) -> Card:
    """An attack's dice and its outcome for each target, with the buttons of any free attack."""
    lines = [_heading(assault), *rolls.note(action)]
    for roll in () if assault.divided else assault.rolls:
        lines += _roll_lines(action, roll)
    lines += _outcome_lines(action, assault)
    lines += map(small, weapon_news(action, assault))
    # With several targets, each one's sums must stay beside them.
    lines = lines if assault.outcomes[1:] else _small_print_joined(lines)
    return Card(lines, _tone(assault.outcomes), _free_attack_rows(action, assault, in_a_mob))


def attack_in_brief(action: Action, assault: Assault) -> list[str]:
    """An NPC's attack among many: one line for who, whom and the count, and one for the dice and the verdict."""
    shared = () if assault.divided else assault.rolls
    first, *rest = _outcome_lines(action, assault, tell_waiting=True) or [""]
    heading = dotted([_heading(assault), *map(_counted, shared)])
    return _small_print_joined([heading, dotted([*map(rolls.dice, shared), first]), *rest])


def free_attack_for(assault: Assault) -> list[Button]:
    """The button of an attack's free attack, if it has one, with the attacker's name."""
    offer = assault.free
    return [Button(f"{assault.attacker.name}: {_free_attack_label(offer)}", TakeFreeAttack(offer.id))] if offer else []


def weapon_news(action: Action, assault: Assault) -> list[str]:
    """What became of the weapon, and its qualities that the GM must rule on."""
    weapon = assault.swing.weapon
    for_the_gm = ", ".join(filter(None, map(_for_the_gm, weapon.qualities)))
    counts_rounds = weapon.id and weapon.weapon and weapon.weapon.rounds and (weapon.empty or not assault.attacker.npc)
    news = [
        rounds_left(weapon) if counts_rounds else None,
        _("They have no weapon ready; `/gear add` gives them one.")
        if not weapon.id and weapons.left_unarmed(assault.attacker)
        else None,
        _("**It jams.**") if weapon.jammed else None,
        _("**It breaks.**") if weapon.broken else None,
        outcome_lines.failed_impact(action) if assault.swing.unready and action.fight else None,
        _("For the GM: {qualities}").format(qualities=for_the_gm) if for_the_gm else None,
    ]
    return [dotted([escape(weapon.name), *news])] if any(news) else []


def weapon_for_the_gm(action: Action, assault: Assault) -> Card:
    """What became of an NPC's weapon, for the GM's private card."""
    return Card([bold(assault.attacker.name), *weapon_news(action, assault)])


def call_to_defend(action: Action, waiting: Attack, named: str = "") -> Card:
    """Ask a target to dodge, block or stay passive. `named` tells its buttons from other calls' in the message."""
    strike, roll, target = waiting.strike, waiting.strike.roll, waiting.target
    ways = [Defense.DODGE, *([Defense.BLOCK] if strike.close else []), Defense.PASSIVE]
    labels = {way: _(DEFENSES[way]) for way in ways} | ({Defense.DODGE: _("Resist")} if strike.on_the_mind else {})
    buttons = [
        Button(f"{label}: {named}" if named else label, Defend(waiting.id, way), main=way is not Defense.PASSIVE)
        for way, label in labels.items()
    ]
    question = fill(_("**{name}**, defend against **{attacker}**?"), name=target.name, attacker=roll.name)
    sheet = action.characters[target.character or 0]
    pools = [
        f"{labels[way]} {rolls.dice_count(defenses.dice_to_defend(action, sheet, way))}"
        for way in ways[:-1]
        if has_figures(sheet) and not sheet.on_paper
    ]
    least = successes_to_ward_off(roll.result, action.setup.advanced)
    needed = ngettext("{n} success needed", "{n} successes needed", least)
    seat = None if strike.on_the_mind else action.seat(sheet.id)
    ego = (
        _("The dice include +{n}D from Ego.").format(n=seat.ego_dice) + " " if pools and seat and seat.ego_dice else ""
    )
    lines = [f"{CALL_TO_DEFEND.mark} {question}", dotted([*pools, needed]), small(ego + _cost_of_defending(seat))]
    call = fill(_("{attacker} attacks {name}"), attacker=roll.name, name=target.name)
    return Card(
        [*lines, *deadline_lines(action, waiting.id)],
        Tone.CALL,
        [buttons],
        open_rolls.who_answers(action, target),
        call,
    )


def calls_to_defend(action: Action, waiting: Sequence[Attack], ping: bool) -> list[Card]:
    """Ask each target about the oldest of these attacks on them, so that one message has room for a whole party."""
    by_target: dict[int | None, list[Attack]] = {}
    for each in waiting:
        by_target.setdefault(each.target.character, []).append(each)
    cards = []
    for first, *later in by_target.values():
        card = call_to_defend(action, first, first.target.name)
        more = ngettext("{n} more attack follows", "{n} more attacks follow", len(later)).format(n=len(later))
        asked = dotted([card.lines[0], more if later else None])
        cards.append(card._replace(lines=[asked, *card.lines[1:]], pings=card.pings if ping else ()))
    if ping and cards[1:]:  # One line calls them all.
        pings = [user for card in cards for user in card.pings]
        cards = [cards[0]._replace(pings=pings, call=_("You are attacked")), *(c._replace(pings=()) for c in cards[1:])]
    return cards


def defended(action: Action, outcome: Outcome) -> Card:
    """How a waiting attack ended, once its target has answered."""
    roll = outcome.strike.roll
    heading = fill(_("**{name}** attacks **{target}**"), name=roll.name, target=outcome.target.name)
    lines = [
        dotted([heading, _unbroken_tally(roll.result)]),
        *rolls.note(action),
        *outcome_lines.of_outcome(action, outcome),
    ]
    return Card(_small_print_joined(lines), _tone([outcome]))


def settle_button(fight: Fight) -> Button:
    """The GM's button that lets all the attacks which hold up a round hit."""
    return Button(_("Settle as passive (GM)"), SettleAsPassive(fight.turn_token))


def standing(action: Action, character: Character) -> Card:
    """Confirm a character's new standing answer to attacks."""
    line = fill(
        _("When attacked, **{name}** now answers: {how}."),
        name=character.name,
        how=_(DEFENSES[character.defends or Defense.ASK]),
    )
    return Card([line, *rolls.by_gm(action, character)])


def vision_set(vision: Vision) -> Card:
    """Tell the table how well everyone sees from now on."""
    return Card([_("Attacks in this fight: **{vision}**").format(vision=manners.vision_name(vision))])


@announce.register
def _round_held(news: RoundHeld, action: Action) -> Card:
    names = ", ".join(dict.fromkeys(bold(waiting.target.name) for waiting in turns.waiting_attacks(action)))
    line = _("The round ends when these have defended: {names}").format(names=names)
    return Card([line], Tone.CALL, [[settle_button(turns.require_fight(action))]])


@announce.register
def _coming_round(news: ComingRound, action: Action) -> Card:
    roll = news.roll
    told = _("**{name} comes round.**") if roll.result.passes(roll.difficulty) else _("**{name}** stays passed out.")
    return Card([dotted([fill(told, name=roll.name), rolls.basis(roll)]), small(rolls.dice(roll))])


def _heading(assault: Assault) -> str:
    strike = assault.outcomes[0].strike if assault.outcomes else None
    # What lands on a spot is aimed at the first. The lines below name the others, who may be friends.
    aimed_at = assault.outcomes[:1] if strike and strike.off is not None and not assault.divided else assault.outcomes
    targets = ", ".join(bold(outcome.target.name) for outcome in aimed_at)
    heading = _("{name} attacks {targets}") if targets else _("{name} attacks")
    return dotted(
        [
            heading.format(name=bold(assault.attacker.name), targets=targets),
            escape(assault.swing.weapon.name) or rolls.basis(assault.rolls[-1]),
            f"{assault.distance} m" if assault.distance else None,
            _("defense {n}").format(n=signed(strike.added_defense)) if strike and strike.added_defense else None,
            manners.aimed_at(strike.aimed) if strike and strike.aimed else None,
        ]
    )


def _outcome_lines(action: Action, assault: Assault, *, tell_waiting: bool = False) -> list[str]:
    lines = [outcome_lines.of_deviation(assault.deviation)] if assault.deviation else []
    for outcome in assault.outcomes:
        if assault.divided:
            lines += [fill(_("At **{name}**:"), name=outcome.target.name), *_roll_lines(action, outcome.strike.roll)]
        if tell_waiting and outcome.waiting:
            whom = escape(outcome.target.name) if assault.outcomes[1:] else None
            lines.append(dotted([_("**Hits unless defended**"), whom]))
        lines += outcome_lines.of_outcome(action, outcome)
    return lines


def _small_print_joined(lines: Sequence[str]) -> list[str]:
    """The lines, with all their small print as one last line."""
    mark = small("")
    plain, fine = [], []
    for line in lines:
        if line.startswith(mark):
            fine.append(line.removeprefix(mark))
        else:
            plain.append(line)
    return [*plain, small(dotted(fine))] if fine else plain


def _free_attack_label(offer: FreeAttack) -> str:
    return _("Free attack {n}D").format(n=signed(FREE_ATTACK_DICE * offer.chain))


def _roll_lines(action: Action, roll: Roll) -> list[str]:
    return [dotted([rolls.dice(roll), _counted(roll)]), *rolls.with_small_print(action, roll)]


def _counted(roll: Roll) -> str:
    return _unbroken_tally(roll.result) if roll.difficulty is None else rolls.verdict(roll, graded=False)[0]


@remembered
def _unbroken_tally(result: Result) -> str:
    """Where a phone has no room for it beside the dice, it goes to the next line whole."""
    return rolls.tally(result).replace(" ", "\N{NO-BREAK SPACE}")


def _for_the_gm(named: ItemQuality) -> str | None:
    name, n = bare_name(named.name), figures_of(named).n
    if name in _RULINGS and n:
        return f"{quality(named)} ({_(_RULINGS[name]).format(n=n)})"
    if name == "Biometrically Encoded":
        return f"{quality(named)} ({_('only its owner can use it')})"
    return quality(named) if quality_named(name).ruled_by_gm or (name == "Out of Control" and not n) else None


def _cost_of_defending(seat: Combatant | None) -> str:
    if seat is None:
        return _("Passive takes the hit.")
    if seat.actions_left == 1 and not seat.turn_over:
        return _("Defending costs your last action, so you have no turn this round. Passive takes the hit.")
    return _("Defending costs an action; you have {n}. Passive takes the hit.").format(n=seat.actions_left)


def _tone(outcomes: Sequence[Outcome]) -> Tone:
    """The stripe is the players' view of it: a hit on an NPC is good news, and an NPC's miss is no failure."""
    if hurt := [outcome.wound.after.npc for outcome in outcomes if outcome.wound]:
        return Tone.GOOD if all(hurt) else Tone.GRAVE
    return Tone.PLAIN if any(outcome.waiting or outcome.strike.roll.npc for outcome in outcomes) else Tone.BAD


def _free_attack_rows(action: Action, assault: Assault, in_a_mob: bool) -> list[Row]:
    offer = assault.free
    if offer is None:
        return []
    if in_a_mob:
        return [free_attack_for(assault)]
    others = (
        [who for who in targeting.possible_targets(action, assault.attacker) if who.id != offer.target]
        if action.fight
        else []
    )
    choices = [(who.name, str(who.id)) for who in others[:LONGEST_MENU]]
    menu = [Menu(_("Free attack on someone else"), TakeFreeAttack(offer.id, 1), choices)] if choices else []
    return [[Button(_free_attack_label(offer), TakeFreeAttack(offer.id), main=True)], *menu]
