"""Plays the scenes, lap after lap."""

import gc

from bench.measure import repeat

from .scenes import LAST_SCENES, SCENES
from .stage import Stage
from .usher import Timings

MOST_LAPS = 200
SHARE_OF_LAST_SCENES = 0.05


async def play(scene, stage):
    # A collection in the driver would count against whichever action it interrupts.
    gc.disable()
    try:
        await scene(stage)
    except Exception as error:
        error.add_note(f"In the scene {scene.__name__!r}, at {stage.size.name} size.")
        raise
    finally:
        gc.enable()


async def rehearse(usher, size):
    """Play every scene once, and give the paths that each visits."""
    visited = {}
    for scenes in (SCENES, LAST_SCENES):
        stage = await Stage.set(usher, size)
        for scene in scenes:
            with usher.untimed() as timings:
                await play(scene, stage)
            visited[scene] = set(timings.bot)
    return visited


async def perform(usher, size, scenes, seconds):
    usher.timings = Timings()
    stage = await Stage.set(usher, size)
    for _ in repeat(seconds, MOST_LAPS):
        for scene in SCENES:
            if scene in scenes:
                await play(scene, stage)
    if any(scene in scenes for scene in LAST_SCENES):
        for _ in repeat(seconds * SHARE_OF_LAST_SCENES, MOST_LAPS):
            stage = await Stage.set(usher, size)
            for scene in LAST_SCENES:
                if scene in scenes:
                    await play(scene, stage)
    return usher.timings
