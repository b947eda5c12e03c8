"""The shape of all that is stored, as lines. `make shapes` records it, unless a change needs an upgrade step."""

import sys
from pathlib import Path

import msgspec
from msgspec import inspect

from cogs.boundary.arguments import Draft
from db import kinds, upgrades
from db.jobs import Job
from db.journal import Entry

RECORDED = Path(__file__).with_name("db") / f"shape-{upgrades.SHAPE}.txt"


def lines():
    """One for each field's default and for each of its types, and one for each member of an enum."""
    found = set()
    for root, kind in [("entity", kinds.any_entity()), ("entry", Entry), ("job", Job), ("draft", Draft)]:
        found.update(_lines(inspect.type_info(kind), root))
    return found


def needs_a_step(old, new):
    """What stored data would not survive: all but new types, new members of enums and new fields with defaults."""
    known = {line.partition(".")[0] for line in old}
    return sorted(
        [*(old - new), *(line for line in new - old if line.endswith(" required") and line.partition(".")[0] in known)]
    )


def _lines(info, path):
    match info:
        case inspect.UnionType(types=types):
            for each in types:
                yield from _lines(each, path)
        case inspect.StructType(cls=cls, fields=fields) | inspect.NamedTupleType(cls=cls, fields=fields):
            name = getattr(info, "tag", None) or cls.__name__
            yield f"{path} {name}"
            for place, field in enumerate(fields):
                key = f"{name}.{place if getattr(info, 'array_like', True) else field.encode_name}"
                default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
                yield f"{key} " + ("required" if field.required else f"= {msgspec.json.encode(default).decode()}")
                yield from _lines(field.type, key)
        case inspect.EnumType(cls=cls):
            yield f"{path} {cls.__name__}"
            yield from (f"{cls.__name__} can be {member.value}" for member in cls)
        case inspect.DictType():
            yield from (*_lines(info.key_type, f"{path}{{key}}"), *_lines(info.value_type, f"{path}{{}}"))
        case inspect.VarTupleType() | inspect.ListType():
            yield from _lines(info.item_type, f"{path}[]")
        case inspect.TupleType():
            for place, each in enumerate(info.item_types):
                yield from _lines(each, f"{path}[{place}]")
        case _:
            yield f"{path} {type(info).__name__}"


if __name__ == "__main__":
    if RECORDED.exists() and (faults := needs_a_step(set(RECORDED.read_text().splitlines()), lines())):
        sys.exit(
            "\n".join(
                [
                    *faults,
                    "These need a step in db/upgrades.py and a migration.",
                    f"If a class was only renamed, rename it in {RECORDED.name}.",
                ]
            )
        )
    RECORDED.write_text("".join(f"{line}\n" for line in sorted(lines())))
