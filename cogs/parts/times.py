"""Times as Discord timestamps, which each reader sees in their own zone."""

from cogs.boundary.text import small
from play.action import Action
from play.timers import schedule, waiting
from play.words import _, ngettext


def moment(milliseconds: int, style: str = "R") -> str:
    """A time as Discord's timestamp markup, by default relative to now."""
    return f"<t:{milliseconds // 1000}:{style}>"


def span(minutes: int) -> str:
    """A length of time in days, hours and minutes, or "off" for none."""
    days, hours, rest = minutes // 1440, minutes % 1440 // 60, minutes % 60
    parts = [
        days and ngettext("{n} day", "{n} days", days),
        hours and ngettext("{n} hour", "{n} hours", hours),
        rest and ngettext("{n} minute", "{n} minutes", rest),
    ]
    return " ".join(part for part in parts if part) or _("off")


def deadline_lines(action: Action, token: int) -> list[str]:
    """The small print for the wait with this token, if it has a deadline."""
    if not action.setup.deadline_minutes:
        return []
    times = [schedule.deadline(action, wait) for wait in waiting.waits(action) if wait.token == token]
    return [small(_("Deadline {when}").format(when=moment(when))) for when in times if when]
