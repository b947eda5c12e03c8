"""Drafts and Dinars. The game gives no rate between them, so one never pays for the other."""

from db.journal import Event
from play import cast
from play.action import Action
from play.belongings import events
from play.cast import To
from play.events import EventType, Given
from play.reading.currencies import split_unit
from play.reading.typed import Amount, read_amount
from play.refusal import Refusal
from play.words import _, ngettext
from rules.character import Character
from rules.gear import MOST_MONEY, Currency


def held(character: Character, currency: Currency) -> int:
    """How much of one currency a character has."""
    return character.dinars if currency is Currency.DINARS else character.money


def usual(character: Character) -> Currency:
    """What a bare amount is in: Drafts, or Dinars for someone who has only those."""
    return Currency.DINARS if character.dinars and not character.money else Currency.DRAFTS


def worded(amount: int, currency: Currency) -> str:
    """An amount with its currency, such as `1,500 Drafts`."""
    if currency is Currency.DINARS:
        return ngettext("{amount} Dinar", "{amount} Dinars", amount).format(amount=f"{amount:,}")
    return ngettext("{amount} Draft", "{amount} Drafts", amount).format(amount=f"{amount:,}")


def shifted(character: Character, currency: Currency, amount: int) -> Character:
    """The sheet with this much more or less. Refuses to go below 0, or above `MOST_MONEY`."""
    had = held(character, currency)
    if had + amount < 0:
        raise Refusal("{name} has only {money}.", name=character.name, money=worded(had, currency))
    if (now := had + amount) > MOST_MONEY:
        raise Refusal("{name} cannot hold more than {money}.", name=character.name, money=worded(MOST_MONEY, currency))
    return character.but(dinars=now) if currency is Currency.DINARS else character.but(money=now)


def shifted_within_limits(character: Character, currency: Currency, amount: int) -> Character:
    """As `shifted`, but it stops at the limits. It is for money that nobody hands over, and that must stop nothing."""
    had = held(character, currency)
    return shifted(character, currency, min(max(amount, -had), MOST_MONEY - had))


def logged(kind: EventType, amount: int, currency: Currency, **facts: Given) -> Event:
    """An event about money. The name of the amount's fact says which currency it is in."""
    drafts, dinars = (None, amount) if currency is Currency.DINARS else (amount, None)
    return kind(None, for_gms=False, n=drafts, dinars=dinars, **facts)


def change(action: Action, who: cast.Who, typed: str) -> tuple[Character, Character, Currency]:
    """Set or shift money by a typed amount, never below 0. Gives the sheet before and after, and the currency."""
    before = cast.controlled(action, who, To.EDIT, needs_sheet=True)
    amount, currency = read(typed, before)

    def difference(sheet: Character) -> int:
        return amount.applied_to(held(sheet, currency)) - held(sheet, currency)

    after = action.save(shifted(before, currency, difference(before)))
    cast.change_copies(action, before, lambda copy: shifted_within_limits(copy, currency, difference(copy)))
    gained = held(after, currency) - held(before, currency)
    event = events.MONEY_SPENT if gained < 0 else events.MONEY_GAINED
    action.events.append(logged(event, abs(gained), currency, who=after))
    return before, after, currency


def read(typed: str, owner: Character) -> tuple[Amount, Currency]:
    """A typed `100`, `+20` or `-5 dinars`. `1,500` and `1.500` are the same, since money has no fractions."""
    figure, currency = split_unit(typed)
    return read_amount(figure, _("Money")), currency or usual(owner)
