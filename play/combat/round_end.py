"""What happens by itself at the end of a round."""

from db.journal import Audience
from play import cast
from play.rolls import complex_rounds
from play.rolls.rolling import Roller
from play.scene import News, Scene
from play.sheets import effects
from rules.check import Roll
from rules.effect import Effect
from rules.recovery import COMING_ROUND
from rules.traits import Skill, Track


class ComingRound(News, frozen=True):
    roll: Roll


def follow(scene: Scene) -> None:
    _let_the_passed_out_come_round(scene)
    effects.expire(scene, cast.combatants(scene), Effect.after_round)
    complex_rounds.follow_fight(scene)


def _let_the_passed_out_come_round(scene: Scene) -> None:
    """At the end of the round after the one in which they passed out, and once a fight."""
    for character in cast.combatants(scene):
        fight = scene.fight
        if character.can_act or character.dying or not fight or not (seat := fight.seat(character.id)):
            continue
        scene.table.put(fight.with_seats(seat.but(rounds_out=seat.rounds_out + 1)))
        if seat.rounds_out == 1:
            rolling = scene.automatic()
            if character.hidden:  # An open roll would give them away.
                rolling.audience = Audience.GMS
            roll = Roller(rolling).roll(character, Skill.MENTAL_DEFENSE, COMING_ROUND)
            if not character.hidden:
                scene.news.append(ComingRound(roll))
            if roll.result.passes(COMING_ROUND):
                scene.table.put(scene.characters[character.id].shifted(Track.EGO, 1))
