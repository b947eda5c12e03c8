import re
from string import Formatter

import pytest
import simcord.interactions

from bot import registration
from play import words
from play.reading.trait_names import read_trait
from play.terms import TRAITS, trait_name
from rules.complex_check import ROLLS_SHOWN
from tests import catalogues
from tests.catalogues import LANGUAGES
from tests.monkey import Monkey

ENGLISH = re.compile(
    r"(?i)(?<![\w/])(the|and|is|are|of|with|your?|not|rolls?|rolled|dice|turn|success(es)?|damage|attacks?|left|takes)\b"
)


@pytest.fixture
def speaking(monkeypatch):
    """simcord's users and servers all speak English, so the locale is changed on the way to the bot."""

    def speak(user, server):
        def payload(*args, original=simcord.interactions.base_payload, **kwargs):
            record, data = original(*args, **kwargs)
            return record, data | {"locale": user, "guild_locale": server}

        monkeypatch.setattr(simcord.interactions, "base_payload", payload)

    return speak


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_and_well_formed(language):
    """`make translations` adds new messages to the catalogues, and compiles them."""
    catalog, faults = catalogues.load(language), []
    for message in [message for message in catalogues.template() if message.id]:
        entry = catalog.get(message.id)
        originals = message.id if message.pluralizable else [message.id]
        translations = [] if entry is None or entry.fuzzy else entry.string if message.pluralizable else [entry.string]
        if len(translations) != len(originals) or not all(translations):
            faults.append(("missing", message.id))
            continue
        for original, translation in zip(originals, translations, strict=True):
            same_marks = all(original.count(mark) == translation.count(mark) for mark in ("**", "`"))
            if fields(original) != fields(translation) or not same_marks:
                faults.append(("malformed", translation))
    assert faults == []
    assert catalogues.source(language).with_suffix(".mo").read_bytes() == catalogues.compiled(catalog)
    assert "Model-translated" in catalog.header_comment


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_trait_can_be_typed_as_it_is_shown(language):
    words.speak(language)
    try:
        assert [read_trait(trait_name(trait)) for trait in TRAITS] == list(TRAITS)
    finally:
        words.speak("en")


async def test_commands_keep_within_discords_limits_in_every_language(bare):
    def size(part):
        if isinstance(part, list):
            return sum(map(size, part))
        total = len(str(part.get("value", "")))
        for key in ("name", "description"):
            longest = max([part.get(key, ""), *(part.get(f"{key}_localizations") or {}).values()], key=len)
            assert len(longest) <= 100, longest
            total += len(longest)
        return total + size(part.get("options", [])) + size(part.get("choices", []))

    payloads = await registration.describe(bare.env.bot, bare.env.bot.cogs.values())
    assert max(map(size, payloads)) <= 8000
    slash, menus = ([each for each in payloads if (each["type"] == 1) == typed] for typed in (True, False))
    assert len(slash) <= 100
    assert all(set(LANGUAGES) <= set(payload["description_localizations"]) for payload in slash)
    assert not any(payload.get("name_localizations") for payload in slash)
    for names in (payload["name_localizations"] for payload in menus):
        assert set(LANGUAGES) <= set(names)
        assert max(map(len, names.values())) <= 32


async def test_public_cards_follow_the_table_and_private_ones_the_user(table, speaking):
    speaking(user="fr", server="de")
    assert "GES+Beweglichkeit" in await table.ana("check", skill="mobilite")
    assert "AGI+Mobilité" in await table.ana("check", skill="Beweglichkeit", secret=True)
    await table.gm("table settings", language="English")
    assert "AGI+Mobility" in await table.ana("check", skill="Movilidad")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_fight_is_played_without_an_english_sentence(table, speaking, language):
    speaking(user=language, server=language)
    monkey = Monkey(table, 11)
    await monkey.start_a_fight()
    for _ in range(150):
        _, reply = await monkey.step()
        shown = [re.sub(r"`[^`]*`|</[^>]*>", "", reply.raw), *reply.buttons, *reply.options, table.tracker().text]
        assert [match[0] for text in shown if (match := ENGLISH.search(text))] == [], shown


@pytest.mark.parametrize("language", ["en-US", *LANGUAGES])
async def test_the_fullest_live_cards_fit_in_every_language(table, speaking, language):
    speaking(user=language, server=language)
    name = "*_" * 28
    await table.gm("table settings", deadline="2d", block_turns=True)
    people = [table.person(f"{number:02} " + "*" * 29) for number in range(22)]
    for number, person in enumerate(people):
        await person("character create", name=f"{number:02} {name}", traits="Ego 99, Flesh Wounds 11/99, Trauma 11/99")
        for effect in range(3):
            await person("effect add", name=f"{'*' * 59}{effect}", rounds=1000)
    request = await table.gm("request", skill="Artifact Lore", difficulty="8", note="*" * 4000)
    progress = await table.gm("complex start", name=name, threshold=9999, skills="BOD, AGI, CHA, INT, PSY, INS")
    for person in people:
        await person.click(request, request.buttons[0])
        await person("complex roll", dice=30)
    await table.gm("initiative start", surprised="players")
    await table.gm("initiative begin")
    assert [seen.text.count(name) for seen in (table.current(request), table.current(progress))] == [
        22,
        24 + ROLLS_SHOWN,
    ]
    assert table.tracker().text.count(name) == 17
    for topic in (await table.ana("help")).options:
        assert (await table.ana.select(await table.ana("help"), topic)).text


@pytest.mark.parametrize("language", ["en-US", *LANGUAGES])
async def test_the_fight_in_the_help_can_be_typed_as_it_stands(table, speaking, language):
    speaking(user=language, server=language)
    page = await table.gm.select(await table.gm("help"), "Initiative")
    name, traits, who = re.search(r"name:(\w+) traits:(.*?)`.*?who:(.*?)`", page.raw).groups()
    await table.gm("npc add", name=name, traits=traits)
    assert "2+F/2" in await table.gm("gear list", character=name)
    assert f"{name} 3" in await table.gm("initiative start", who=who)


@pytest.mark.parametrize(("server", "card"), [("en-US", "Würfel"), ("fr", "dés")])
async def test_a_table_takes_its_gms_language_unless_the_server_has_one(bare, speaking, server, card):
    speaking(user="de", server=server)
    await bare.gm("table gm")
    speaking(user="en-US", server=server)
    assert card in await bare.ana("roll", dice=3)


async def test_a_potential_is_raised_by_its_translated_name(table, speaking):
    await table.ana("character advance", xp="200", potential="Discipline")
    speaking(user="de", server="en-US")
    assert "Discipline 2" in await table.ana("character advance", potential="Disziplin")
