"""What each press of guided creation does."""

from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction, act, look, once_for
from cogs.characters.building import cards
from cogs.characters.building.presses import BuildForm, BuildPress, FinishBuild
from cogs.characters.cards import created, traits_line
from play.sheets import building
from rules.character import Character
from rules.origins import ORIGINS


async def begin(interaction: Interaction, name: str | None) -> None:
    # The table does not change, but only an action can be taken up again after a yes.
    """Show the first card of `/character build`, for a new draft or the user's stored one."""
    async with act(interaction) as action:
        draft = await building.start_or_resume(action, action.client.store.memos, name)
        await _show(action, draft, "attributes" if _has_origin(draft) else cards.ORIGIN)


@on(BuildPress)
async def choose(interaction: Interaction, press: BuildPress) -> None:
    """Apply a button or menu to the draft and redraw its card, or open the form."""
    async with look(interaction) as action:
        draft = await building.resumed(action, action.client.store.memos, press.build)
        if press.key == cards.TYPE:
            values = {
                "name": building.chosen_name(draft),
                "potential": "".join(e.name for e in draft.effects),
                "traits": traits_line(draft),
            }
            action.ask(BuildForm(draft.id, press.page), values)
        elif press.key == cards.PAGE:
            await _show(action, draft, entered(interaction))
        elif press.key == cards.NEXT:
            await _show(action, draft, press.page)
        elif press.key in ORIGINS:
            chosen = building.with_origin(draft, press.key, entered(interaction))
            await _show(action, chosen, "attributes" if _has_origin(chosen) and not _has_origin(draft) else press.page)
        else:
            trait = next(trait for trait in building.traits_on(press.page) if trait == press.key)
            await _show(action, building.with_rating(draft, trait, press.rating), press.page)


@on(BuildForm)
async def type_in(interaction: Interaction, form: BuildForm) -> None:
    """Apply the form's name, Potential and traits to the draft."""
    async with look(interaction) as action:
        draft = await building.resumed(action, action.client.store.memos, form.build)
        typed = (entered(interaction, key) for key in ("name", "potential", "traits"))
        await _show(action, building.with_typed(draft, *typed), form.page)


@on(FinishBuild)
async def finish(interaction: Interaction, press: FinishBuild) -> None:
    """Make the character, and delete the draft once that is stored."""
    memos = interaction.client.store.memos
    async with act(interaction, once_for("build", press.build)) as action:
        action.reply(created, action, building.finish(action, await building.resumed(action, memos, press.build)))
    if action.stored:
        await memos.drop(building.key(action))


async def _show(action: UserAction, draft: Character, page: str) -> None:
    await action.client.store.memos.put(building.key(action), draft)
    action.turn_page(cards.step, draft, page)


def _has_origin(draft: Character) -> bool:
    return all(getattr(draft.profile, kind) for kind in ORIGINS)
