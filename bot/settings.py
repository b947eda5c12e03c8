"""Settings, from the environment or from `.env` in the current folder."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import dotenv
import platformdirs


class CannotStart(Exception):
    """The message is one sentence for the host, with the fix."""


class Settings(NamedTuple):
    token: str
    database: Path


def load() -> Settings:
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
    path = setting("DATABASE_PATH")
    if not path.isprintable():  # In double quotes, the \n of C:\new is a line break.
        raise CannotStart("DATABASE_PATH holds a control character; write it without double quotes.")
    default = platformdirs.user_data_path("katharsys", appauthor=False) / "katharsys.sqlite3"
    return Settings(token, Path(path).expanduser().resolve() if path else default)
