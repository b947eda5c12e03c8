"""An action that draws its cards and is committed. Those of users, of timers and of jobs all are one."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import singledispatch
from itertools import chain
from typing import TypeVarTuple

from cogs.boundary import faces
from cogs.boundary.base_client import now
from cogs.boundary.card import Card
from cogs.boundary.client import Client
from cogs.boundary.message import Message, fit
from cogs.boundary.text import bold, escape
from db.journal import Entry
from db.store import Hold
from db.table import Table, Work
from db.writer import Commit
from play import consequences, visibility, words
from play.action import ONLOOKER, Action, News, Place, User
from play.rolling.roller import PROSE
from play.timers import schedule, waiting
from rules.value import InChannel

Ts = TypeVarTuple("Ts")


@singledispatch
def announce(news: News, action: Action) -> Card | list[Card]:
    """The cards for a piece of news. Each feature registers its own."""
    raise NotImplementedError(type(news))


class DiscordAction(Action):
    """An action that also collects the cards and messages which show it on Discord."""

    posts_all = False
    """No interaction or caller takes its public messages, so they are posted too."""

    def __init__(self, client: Client, table: Table, place: Place, user: User, languages: tuple[str, str]) -> None:
        super().__init__(Work(table, now()), place, user, client.dice)
        self.client = client
        self.languages = languages
        """The server's, and the user's."""
        self._cards: dict[bool, list[Card]] = defaultdict(list)
        """By privacy. Whichever kind is drawn first is the reply, and the other follows it."""
        self.messages: list[tuple[Message, bool]] = []
        self.posts: list[tuple[Place, list[Message]]] = []
        """What other channels of the table must hear."""
        words.speak(self.languages[1])
        faces.use(faces.TEXT if self.setup.text_dice else client.faces)
        waiting.mutagenesis_on.set(client.mutagenesis)

    @property
    def table_language(self) -> str:
        """The language of public cards: the table's own, or else the server's."""
        return self.setup.language or self.languages[0]

    def language_to_adopt(self) -> str:
        """The user's language, if it is translated and the server has none of its own.

        Only a Community server has one. Any other reports English.
        """
        guild, (server, user) = self.client.get_guild(self.place.guild), self.languages
        has_its_own = server != "en-US" or (guild and "COMMUNITY" in guild.features)
        return user if not has_its_own and user in words.TRANSLATED else ""

    def reply(self, draw: Callable[[*Ts], Card | list[Card]], *arguments: *Ts, private: bool = False) -> None:
        """Draw a card in its audience's language, from what that audience may see of the arguments.

        Whatever the journal keeps secret is private. Only a GM's private card is handed NPCs' figures.
        """
        private = private or self.secret
        if not private:
            words.speak(self.table_language)
        seen = arguments if private and self.is_gm else visibility.for_players(arguments, self.audience)
        self._cards[private] += _listed(draw(*seen))
        words.speak(self.languages[1])

    def draw(self) -> None:
        """Add the cards for the note and the news, and fit all cards into messages.

        It runs before the commit, so that an action which cannot be drawn changes nothing.
        """
        if self.note and len(self.note) >= PROSE:
            self._cards[self.secret].insert(0, self._prose(self.note))
        if self.news or self.table.touched:
            self._draw_news()
        for private, cards in self._cards.items():
            self.messages += [(message, private) for message in fit(cards) if not message.is_empty]
        if self.posts_all and (public := [message for message, private in self.messages if not private]):
            self.posts.append((self.place, public))

    def _draw_news(self) -> None:
        words.speak(self.table_language)
        here = self.place.channel
        told = {here: self._cards.get(False, [])}
        view: Action | None = None

        def cards_for(news: News, channel: int) -> list[Card]:
            nonlocal view
            view = view or self.for_players()
            return _listed(announce(visibility.for_players(news), view.moved_to(channel)))

        for channel, there in (*self.elsewhere.items(), (here, self)):
            for news in [news for news in there.news if not news.private]:
                cards = told.setdefault(channel, [])
                at = 0 if news.leads else len(cards)
                cards[at:at] = cards_for(news, channel)
        pinged = [(channel, user) for channel, cards in told.items() for card in cards for user in card.pings]
        for call in consequences.calls(self, pinged):
            told.setdefault(call.wait.channel, []).extend(cards_for(call, call.wait.channel))
        if public := told.pop(here):
            self._cards[False] = public
        self.posts += [(self.place._replace(channel=channel), fit(cards)) for channel, cards in told.items()]
        words.speak(self.languages[1])
        for news in self.news:
            if news.private:
                self._cards[True] += _listed(announce(news, self))

    def _prose(self, note: str) -> Card:
        speaker = self.characters.get(self.speaker or 0)
        return Card(
            [bold(speaker.name if speaker else self.user.name), escape(note)],
            picture=speaker.portrait if speaker else None,
        )


def _listed(drawn: Card | list[Card]) -> list[Card]:
    return drawn if isinstance(drawn, list) else [drawn]


async def commit(
    parts: Sequence[tuple[Hold, DiscordAction]], name: str, once: int, shown_by: int | None = None
) -> Entry | None:
    """Conclude, draw and store an action. Gives the first table's entry, or None if nothing happened."""
    commits: list[tuple[Hold, DiscordAction, Commit]] = []
    for hold, action in parts:
        consequences.conclude(action)
        action.posts_all = action is not parts[0][1] or action.user is ONLOOKER
        action.draw()
        interaction = -action.table.new_id() if commits else once
        if made := action.to_commit(name, interaction, shown_by, schedule.next_due(action)):
            commits.append((hold, action, made))
    if not commits:
        return None
    client = parts[0][1].client
    await client.store.commit([(hold, made) for hold, _, made in commits])
    # A view that has moved to another table is drawn from there, so that table goes last.
    for _, action, made in commits:
        if made.due:
            client.clock.expect(made.due)
        if made.changes:
            entities = chain.from_iterable(made.changes)
            client.controls.review({action.place.channel, *[e.channel for e in entities if isinstance(e, InChannel)]})
            client.live.follow(action, made.changes, action.table_language)
        if action.table.jobs:
            client.jobs.run()
        for place, messages in action.posts:
            client.posts.send(place, messages)
    return commits[0][2].entry


def unattended(client: Client, table: Table, place: Place, user: User) -> DiscordAction:
    """An action with no interaction behind it, in the server's language."""
    guild = client.get_guild(place.guild)
    language = str(guild.preferred_locale.value) if guild else "en"
    return DiscordAction(client, table, place, user, (language, language))


@asynccontextmanager
async def act_unattended(
    client: Client, place: Place, name: str, user: User = ONLOOKER
) -> AsyncIterator[DiscordAction]:
    """An action of the bot's own, committed at the end of the block. A timer's messages are for the caller to post."""
    with await client.store.hold(place.table) as hold:
        action = unattended(client, hold.table, place, user)
        yield action
        await commit([(hold, action)], name, -action.table.new_id())
