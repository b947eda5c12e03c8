"""The panel names commands and their options in strings, which mypy cannot check. This test does."""

import ast
import inspect
from pathlib import Path

import discord

from cogs import panel
from cogs.boundary import press, running
from cogs.panel.forms import FORMS
from cogs.panel.pages import PAGES
from cogs.panel.presses import OpenPage
from cogs.parts.panel_presses import OpenForm
from tests.cogs.test_panel import fill, tap
from tests.table import COLTON, duel

Kind = discord.AppCommandOptionType
KINDS_OF = {bool: {Kind.boolean}, str: {Kind.string, Kind.integer}}
"""`running.run` reads a number from a text. Any other value is a file."""


def call_sites():
    """The file and line of each of the panel's calls of `running.run`."""
    return {
        (str(path), node.lineno)
        for path in Path(panel.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "running.run"
    }


def check(command, options):
    parameters = {parameter.display_name: parameter for parameter in command.parameters}
    assert {name for name, each in parameters.items() if each.required} <= options.keys() <= parameters.keys()
    for name, value in options.items():
        parameter = parameters[name]
        assert parameter.type in KINDS_OF.get(type(value), {Kind.attachment}), name
        assert not parameter.choices or value in [choice.value for choice in parameter.choices], name
        assert parameter.type is not Kind.integer or parameter.min_value <= int(value) <= parameter.max_value, name


def submissions(form):
    """What must be entered, and then that with each other field, each box and each option of a command's choices."""
    values = {}
    for key, field in form.fields.items():
        offered = [option["value"] for option in field.get("options", ())]
        few = offered[:1] if offered[20:] or (offered[:1] and offered[0].startswith("#")) else offered
        is_file = field["type"] == discord.ComponentType.file_upload.value
        values[key] = few or [("zia.json", b"{}") if is_file else "2"]
    least = {key: values[key][0] for key, field in form.fields.items() if field.get("required")}
    # A form may need one of several optional fields, so each of those is also tried with the first.
    first = {key: each[0] for key, each in list(values.items())[:1]}
    tried = [base | {key: value} for base in (least, first | least) for key in values for value in values[key]]
    return [dict(each) for each in dict.fromkeys(tuple(sorted(each.items())) for each in tried)]


async def test_every_call_fits_its_command(table, monkeypatch):
    await table.ana("character create", name="Second", traits=COLTON)
    await table.gm("character create", name="Guide", traits=COLTON)
    await table.ana("gear add", item="Pistol")
    await table.gm("complex start", name="Dig", threshold=20)
    sites, pages, never_passed, pressed = set(), set(), {}, set()

    async def run(interaction, name, options, labels=None):
        caller = inspect.currentframe().f_back
        sites.add((caller.f_code.co_filename, caller.f_lineno))
        check(running.find(interaction, name), options)
        await interaction.response.send_message("It fits.", ephemeral=True)

    async def submit_all(person, path, label, kind):
        page = await tap(person, *path)
        form = await person.click(page, label)
        taken = set()
        for entered in submissions(form):
            fields = {key: [value] if "options" in form.fields[key] else value for key, value in entered.items()}
            reply = await person.actor.submit_modal((await person.click(page, label)).result, fields)
            taken |= entered.items() if reply.response.content == "It fits." else set()
        wanted = {item for entered in submissions(form) for item in entered.items()}
        never_passed[kind] = wanted - taken

    async def press_all(person, path=()):
        for _, control in (await tap(person, *path)).controls:
            meant, _handler = press.read(control.custom_id)
            label = getattr(control, "label", None) or control.options[0].label
            if not control.custom_id.startswith("k:play-") or (key := (person, label, path)) in pressed:
                continue
            pressed.add(key)
            if isinstance(meant, OpenForm):
                if meant.kind not in never_passed:
                    await submit_all(person, path, label, meant.kind)
            elif isinstance(meant, OpenPage):
                pages.add(meant.page)
                await press_all(person, (*path, label))
            elif label not in ("Back", "Refresh", "End the fight"):  # These run no command.
                use = person.click if isinstance(control, discord.Button) else person.select
                assert "It fits." in await use(await tap(person, *path), label), label

    monkeypatch.setattr(running, "run", run)
    for person in (table.person("Dev"), table.ana, table.gm):
        await press_all(person)
    await duel(table)
    await table.gm("initiative add", who="Dog", hidden=True)
    pressed -= {(table.gm, "More", ())}
    await press_all(table.gm)
    assert never_passed == {kind: set() for kind in FORMS}
    assert (pages, sites) == (PAGES.keys(), call_sites())


async def test_a_roll_or_a_post_from_the_panel_takes_one_call(table):
    for reply in (await tap(table.ana, "Mobility 8"), await fill(table.ana, "Say", text="Hello.")):
        assert len(reply.requests) == 1
