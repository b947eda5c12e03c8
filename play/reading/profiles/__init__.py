"""Reading NPC profiles as the books print them, in English, French or German.

`layout` cuts a text into profiles and their sections. `sheet` makes an NPC of each, with the help of the other modules.
`items` reads a single weapon or armor in the same way.
"""

from play.reading.profiles.draft import Part
from play.reading.profiles.items import with_stats
from play.reading.profiles.layout import (
    LONGEST_TEXT,
    MOST_PROFILES,
    Printed,
    as_text,
    split_profiles,
)
from play.reading.profiles.sheet import Reading, read_profile

__all__ = [
    "LONGEST_TEXT",
    "MOST_PROFILES",
    "Part",
    "Printed",
    "Reading",
    "as_text",
    "read_profile",
    "split_profiles",
    "with_stats",
]
