"""A recap: a few sentences a scene, and then what concerns its reader."""

from discord.app_commands import Namespace
from discord.utils import DISCORD_EPOCH

from cogs.boundary.card import LONGEST_MENU, Button, Card, Menu, Row
from cogs.boundary.commands import Suggestions
from cogs.boundary.message import LONGEST_MESSAGE, MOST_ROWS
from cogs.boundary.text import bold, dotted, escape, length, shorten, small
from cogs.log import lines
from cogs.log.cards import chapter_button
from cogs.log.excerpts import excerpt
from cogs.parts.options import offer_names
from cogs.parts.times import moment, span
from cogs.parts.whispers import ReadWhisper
from cogs.timers.presses import ChooseClue, OpenRecap, RecapSince
from cogs.timers.wait_cards import own_waits
from play.action import Action
from play.table import chapters, highlights
from play.table.recap import BEGINNING, NUMBERS_PER_MILLISECOND, DoneFor, Recap, SceneRecap
from play.visibility import Line
from play.words import _, ngettext, some_of
from rules.fight import Fight

_DAYS = (1, 3, 7, 30)
_DETAIL = ((2, 5), (1, 3), (0, 1))
"""How many posts and turning points a scene shows. The first pair is taken with which all fits in one message."""
_NAMES_SHOWN = 6
_LISTED = 3
_EXCERPT = 160


def recap(found: Recap, action: Action, *, newest: bool) -> list[Card]:
    """Only the `newest` part of a recap says how things stand now."""
    heading = Card(_heading(action, found))
    own = [*_done_for(action, found.done_for), *_sheets(found), *_whispers(action, found), *_clues(found)]
    last = [Card(own)] if own else []
    rows = _rows(action, found)
    last += [own_waits(action, MOST_ROWS - len(rows))] if newest else []
    fights = {each.channel: each for each in action.table.all(Fight).values() if each.channel in found.open_channels}
    room = LONGEST_MESSAGE - sum(map(_size, [heading, *last]))
    for posts, points in _DETAIL:
        running = dict(fights) if newest else {}
        told = [_scene(action, scene, running.pop(scene.channel, None), posts, points) for scene in found.scenes]
        told += [[_place(channel), _running(fight)] for channel, fight in running.items()]
        scenes = Card(["\n".join(scene) + "\n" for scene in told] or [_("Nothing new has happened in any scene.")])
        if _size(scenes) <= room:
            break
    return [heading, scenes, *last, Card([], rows=rows)]


def suggest(action: Action, typed: str, filled: Namespace) -> Suggestions:
    """Some spans, the chapters from the newest on, and the beginning."""
    return offer_names(typed, _starts(action))


def _starts(action: Action) -> list[str]:
    numbered = enumerate(chapters.in_order(action), 1)
    marked = [_("Chapter {n}: {title}").format(n=ordinal, title=chapter.title) for ordinal, chapter in numbered]
    return [*(span(days * 1440) for days in _DAYS), *reversed(marked), _(BEGINNING)]


def _size(card: Card) -> int:
    return sum(length(line) + 1 for line in card.lines)


def _heading(action: Action, found: Recap) -> list[str]:
    when = moment(found.after // NUMBERS_PER_MILLISECOND, "f") if found.after else _(BEGINNING)
    text = [_("**Recap** since {when}").format(when=when)]
    if found.cut_at:
        cut = moment(found.cut_at // NUMBERS_PER_MILLISECOND, "f")
        text.append(small(_("A lot has happened. What came before {when} is under *Earlier*.").format(when=cut)))
    ordinals = {chapter.id: ordinal for ordinal, chapter in enumerate(chapters.in_order(action), 1)}
    return text + [lines.chapter_heading(ordinals[each.id], each.title) for each in found.chapters[-_LISTED:]]


def _scene(action: Action, scene: SceneRecap, fight: Fight | None, posts: int, points: int) -> list[str]:
    """Its counts, and then its latest posts and turning points in their order. A fight's start is told above all."""
    speakers = some_of(dict.fromkeys([bold(lines.speaker(post)) for post in scene.posts]), _NAMES_SHOWN)
    counts = [
        ngettext("{n} post", "{n} posts", len(scene.posts)) + f" ({speakers})" if scene.posts else None,
        ngettext("{n} roll", "{n} rolls", scene.checks) if scene.checks else None,
        ngettext("{n} attack", "{n} attacks", scene.attacks) if scene.attacks else None,
    ]
    ranked = sorted(scene.turning_points, key=lambda point: point[1].code == highlights.FIGHT_STARTED)
    told = [
        (post, f"{bold(lines.speaker(post))}: {excerpt(post.note or '', _EXCERPT)}")
        for post in (scene.posts[-posts:] if posts else ())
    ]
    told += [(line, words) for line, event in ranked[-points:] if (words := lines.sentence(event))]
    text = [dotted([_place(scene.channel), *counts, _link(action, scene.first, _("read on from here"))])]
    text += [f"{said} {_link(action, line)}" for line, said in sorted(told, key=lambda pair: pair[0].number)]
    if (more := len(ranked) - points) > 0:
        text.append(small(_("and {n} more").format(n=more)))
    if scene.fallen:
        fallen = some_of(dict.fromkeys([bold(who.name) for who in scene.fallen]), _NAMES_SHOWN)
        text.append(_("Went down: {names}.").format(names=fallen))
    return [*text, _running(fight)] if fight else text


def _running(fight: Fight) -> str:
    return _("**A fight is on**, in round {round}.").format(round=fight.round)


def _place(channel: int) -> str:
    return f"<#{channel}>" if channel > 0 else _("An imported thread")


def _link(action: Action, line: Line, label: str = "↗") -> str:
    """Discord opens a channel at the place of any id, even one that is no message's. Ids begin with their time."""
    if line.channel < 0:
        return ""
    message = line.message if line.message > 0 else max(line.at - DISCORD_EPOCH, 0) << 22
    return f"[{label}](https://discord.com/channels/{action.place.guild}/{line.channel}/{message})"


def _done_for(action: Action, done: DoneFor) -> list[str]:
    counts = [
        done.initiatives and ngettext("{n} initiative roll", "{n} initiative rolls", done.initiatives),
        done.defenses and ngettext("{n} attack answered", "{n} attacks answered", done.defenses),
        done.turns_ended and ngettext("{n} turn ended", "{n} turns ended", done.turns_ended),
        len(done.rolls) and ngettext("{n} roll", "{n} rolls", len(done.rolls)),
    ]
    if not any(counts):
        return []
    rolled = [f"{lines.roll_line(roll)} {_link(action, line)}" for line, roll in done.rolls[-_LISTED:]]
    return [_("**Done for you** by orders, deadlines or the GM"), dotted([each or None for each in counts]), *rolled]


def _sheets(found: Recap) -> list[str]:
    return [_("**On your sheet**"), *map(lines.sheet_line, found.sheets)] if found.sheets else []


def _whispers(action: Action, found: Recap) -> list[str]:
    text = []
    for line in found.whispers[-_LISTED:]:
        link = _link(action, line) if line.channel in found.open_channels else ""
        text.append(" ".join(filter(None, [lines.sentences(line)[0], _quoted_start(line.note), link])))
    return _section(_("**Whispers for you**"), text, len(found.whispers))


def _clues(found: Recap) -> list[str]:
    return _section(
        _("**Your clues**"), [_quoted_start(clue.note) for clue in found.clues[-_LISTED:]], len(found.clues)
    )


def _quoted_start(words: str | None) -> str:
    return f"“{escape(_on_one_line(words, _EXCERPT))}”" if words else ""


def _on_one_line(words: str, most: int) -> str:
    return shorten(" ".join(words.split()), most)


def _section(heading: str, text: list[str], total: int) -> list[str]:
    more = [small(_("and {n} more").format(n=total - len(text)))] if total > len(text) else []
    return [heading, *text, *more] if text else []


def _rows(action: Action, found: Recap) -> list[Row]:
    buttons = [Button(_("Earlier"), OpenRecap(found.after, found.cut_at), main=True)] if found.cut_at else []
    buttons += chapter_button(action)
    rows: list[Row] = [buttons] if buttons else []
    if found.whispers:
        options = [(_on_one_line(w.note or lines.as_plain_text(w), 100), str(w.number)) for w in found.whispers]
        rows.append(Menu(_("Read a whisper"), ReadWhisper(), options))
    if found.clues:
        options = [(_on_one_line(clue.note, 100), str(clue.id)) for clue in found.clues[-LONGEST_MENU:]]
        rows.append(Menu(_("Read a clue"), ChooseClue(), options))
    starts = [(start, start) for start in _starts(action)]
    return [*rows, Menu(_("Recap since…"), RecapSince(), [*starts[:-1][: LONGEST_MENU - 1], starts[-1]])]
