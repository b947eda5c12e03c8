"""What each press of guided creation does."""

from cogs.boundary.acting import act, look, once_for
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.user_action import UserAction
from cogs.characters.building import cards
from cogs.characters.building.presses import BuildChoice, BuildForm, BuildPress, Choice, FinishBuild, NameForm
from cogs.characters.cards import created, traits_line
from play import effects
from play.sheets import building, draft_choices
from rules.character import Character
from rules.origins import ORIGINS


async def begin(interaction: Interaction, name: str | None) -> None:
    """Show the first card of `/character build`, for a new draft or the user's stored one."""
    # The table does not change, but only an action can be taken up again after a yes.
    async with act(interaction) as action:
        draft = await building.start_or_resume(action, action.client.store.memos, name)
        await _show(action, draft, "attributes" if building.has_origins(draft) else cards.ORIGIN)


@on(BuildPress)
async def choose(interaction: Interaction, press: BuildPress) -> None:
    """Apply a button or menu to the draft and redraw its card, or open the form."""
    async with look(interaction) as action:
        draft = await building.resumed(action, action.client.store.memos, press.build)
        if press.key == cards.TYPE:
            values = {
                "name": building.chosen_name(draft),
                "potential": building.first_potential(draft),
                "traits": traits_line(draft),
            }
            action.ask(BuildForm(draft.id, press.page), values)
        elif press.key == cards.PAGE:
            await _show(action, draft, entered(interaction))
        elif press.key == cards.NEXT:
            await _show(action, draft, press.page)
        elif press.key in ORIGINS:
            chosen = building.with_origin(draft, press.key, entered(interaction))
            was_the_last = building.has_origins(chosen) and not building.has_origins(draft)
            await _show(action, chosen, "attributes" if was_the_last else press.page)
        else:
            trait = next(trait for trait in building.traits_on(press.page) if trait == press.key)
            await _show(action, building.with_rating(draft, trait, press.rating), press.page)


@on(BuildChoice)
async def choose_from_the_compendium(interaction: Interaction, press: BuildChoice) -> None:
    """Apply a choice of rank, Potential or Legacy to the draft and redraw its card."""
    async with look(interaction) as action:
        draft, chosen = await building.resumed(action, action.client.store.memos, press.build), entered(interaction)
        match press.choice:
            case Choice.RANK:
                await _show(action, draft_choices.with_starting_rank(draft, chosen), cards.POTENTIALS)
            case Choice.POTENTIAL:
                await _show(action, draft_choices.with_potential(draft, chosen), cards.POTENTIALS)
            case Choice.DROP_POTENTIAL:
                await _show(action, draft_choices.without_potential(draft), cards.POTENTIALS)
            case Choice.LEGACY:
                await _show(action, draft_choices.with_legacy(draft, chosen), cards.LEGACIES)
            case Choice.DROP_LEGACY:
                await _show(action, draft_choices.without_legacy(draft), cards.LEGACIES)
            case Choice.PICK:
                await _show(action, draft_choices.with_pick(draft, chosen), cards.LEGACIES)


@on(BuildForm)
async def type_in(interaction: Interaction, form: BuildForm) -> None:
    """Apply the form's name, Potential and traits to the draft."""
    async with look(interaction) as action:
        draft = await building.resumed(action, action.client.store.memos, form.build)
        typed = (entered(interaction, key) for key in ("name", "potential", "traits"))
        await _show(action, building.with_typed(draft, *typed), form.page)


@on(FinishBuild)
async def press_finish(interaction: Interaction, press: FinishBuild) -> None:
    """Make the character, or ask for the name that it lacks."""
    await _finish(interaction, press.build, "")


@on(NameForm)
async def name_and_finish(interaction: Interaction, form: NameForm) -> None:
    """Make the character under the name that was typed."""
    await _finish(interaction, form.build, entered(interaction, "name"))


async def _finish(interaction: Interaction, build: int, name: str) -> None:
    """The draft is deleted once the character is stored."""
    memos = interaction.client.store.memos
    async with act(interaction, once_for("build", build)) as action:
        draft = await building.resumed(action, memos, build)
        if name:
            draft = building.with_name(draft, name)
        if building.chosen_name(draft):
            action.reply(created, action, building.finish(action, draft))
        else:
            building.require_within_the_rules(draft)
            action.ask(NameForm(build))
    if action.stored:
        await memos.drop(building.key(action))


async def _show(action: UserAction, draft: Character, page: str) -> None:
    draft = effects.fitted(action, draft)
    await action.client.store.memos.put(building.key(action), draft)
    action.turn_page(cards.step, action, draft, page)
