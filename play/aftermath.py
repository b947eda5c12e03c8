"""What follows from any action, whichever it was."""

from play.combat import initiative, turns
from play.combat.turns import RoundOpened
from play.scene import Scene
from play.table import gms
from play.timers import schedule


def conclude(scene: Scene) -> None:
    if not scene.reverses:
        _play_on(scene)
    gms.note_secrets(scene)
    schedule.correct_times(scene)


def _play_on(scene: Scene) -> None:
    if scene.table.touched and scene.fight and not scene.barrier:  # Whoever held the fight up may be done, or down.
        initiative.begin_if_ready(scene)
        turns.resume(scene)
    if any(isinstance(news, RoundOpened) for news in scene.news):
        initiative.carry_out_orders(scene)
    if scene.user.id > 0 and (scene.rolls or scene.table.touched):
        schedule.someone_acted(scene)
