"""The presses that the bot knows."""

import bot.features  # noqa: F401 - importing the features defines their presses


def tags(kind):
    """Of this kind of press and all that derive from it."""
    own = {kind.__struct_config__.tag} if kind.__module__.startswith("cogs.") else set()
    return own.union(*map(tags, kind.__subclasses__())) - {None}
