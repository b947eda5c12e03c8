"""The bot with a planted fault: it replies as soon as an action is queued for the disk."""

from bot.cli import main
from db.writer import Writer

_write = Writer.write


def _write_later(writer, entries, done):
    _write(writer, entries, lambda failure: None)
    done(None)


if __name__ == "__main__":
    Writer.write = _write_later
    main()
