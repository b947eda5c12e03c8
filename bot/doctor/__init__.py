"""`katharsys doctor`: it checks this machine and the application on Discord, and changes neither."""

import asyncio
import sys

from bot.doctor import application, storage
from bot.settings import Settings


def run(settings: Settings) -> None:
    """Print each finding, and exit with 1 if any is a problem."""
    findings = [*storage.examine(settings.database), *asyncio.run(application.examine(settings))]
    for fine, text in findings:
        print("ok     " if fine else "PROBLEM", text)
    if not all(fine for fine, _ in findings):
        sys.exit(1)
