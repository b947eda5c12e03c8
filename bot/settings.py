"""Settings, from the environment or from `.env` in the current folder."""

import os
import re
from configparser import ConfigParser
from pathlib import Path
from typing import NamedTuple

import dotenv
import platformdirs

from db.quota import SERVER_MIB


class CannotStart(Exception):
    """A reason not to start. The message is one sentence for the host, with the fix."""


class TokenRejected(CannotStart):
    """Discord refuses the token, so no restart will help until the host sets another."""


class Settings(NamedTuple):
    """What the host has chosen. `.env.example` describes each setting."""

    token: str
    database: Path
    backups_kept: int
    burst: int
    mutagenesis: bool
    quota_mib: int = SERVER_MIB


def load() -> Settings:
    """Read the settings; the environment wins over `.env`. Raises `CannotStart` for one that makes no sense."""
    try:
        in_file = dotenv.dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except UnicodeError as error:
        raise CannotStart("Cannot read .env; save it as UTF-8 text.") from error
    except OSError as error:
        raise CannotStart(f"Cannot read .env ({error.strerror}); make it readable for this user.") from error
    in_file = {name.upper(): value for name, value in in_file.items()}

    def setting(name: str) -> str:
        return (os.environ.get(name) or in_file.get(name) or "").strip()

    token = setting("DISCORD_TOKEN").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise CannotStart("DISCORD_TOKEN holds a space or a stray character; copy the token again.")
    return Settings(
        token,
        _database(setting("DATABASE_PATH")),
        _count("BACKUPS_KEPT", setting("BACKUPS_KEPT") or "14", least=0),
        _count("USER_BURST", setting("USER_BURST") or "600", least=1),
        _switch("MUTAGENESIS", setting("MUTAGENESIS") or "on"),
        _count("SERVER_QUOTA_MIB", setting("SERVER_QUOTA_MIB") or str(SERVER_MIB), least=1),
    )


def _database(path: str) -> Path:
    if not path.isprintable():  # In double quotes, the \n of C:\new is a line break.
        raise CannotStart("DATABASE_PATH holds a control character; write it without double quotes.")
    try:
        chosen = Path(path) if path else platformdirs.user_data_path("katharsys", appauthor=False) / "katharsys.sqlite3"
        chosen = chosen.expanduser()
    except RuntimeError as error:
        raise CannotStart("There is no home folder for the database; set DATABASE_PATH to a full path.") from error
    return chosen.resolve() if path else chosen


def _count(name: str, value: str, least: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) < least:
        raise CannotStart(f"{name} is {value!r}; set it to a whole number of {least} or more.")
    return int(value)


def _switch(name: str, value: str) -> bool:
    try:
        return ConfigParser.BOOLEAN_STATES[value.lower()]
    except KeyError as error:
        raise CannotStart(f"{name} is {value!r}; set it to on or off.") from error
