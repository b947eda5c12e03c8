"""The JSON file of a Mutagenesis roster. docs/mutagenesis.md describes it."""

from collections.abc import Sequence

import msgspec

from db import upgrades
from play.files.unreadable import Unreadable
from rules.mutagenesis.model import Model

FORMAT = "katharsys-mutagenesis-roster"
VERSION = 1
LARGEST_FILE = 2**20


class _Model(Model, frozen=True, forbid_unknown_fields=True):
    """A misspelt key would otherwise drop a model's options without a word."""


class _Models(msgspec.Struct):
    models: list[_Model]


def export(models: Sequence[Model]) -> bytes:
    """These models as indented JSON."""
    document = {"format": FORMAT, "version": VERSION, "shape": upgrades.SHAPE, "models": models}
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def read(data: bytes) -> list[Model]:
    """The models of a file, not yet checked against the rules. Raises Unreadable."""
    try:
        document = msgspec.json.decode(data.decode("utf-8-sig"))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable("json", str(error)) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Unreadable("format")
    try:
        version, shape = (msgspec.convert(document.get(key, 1), int, strict=False) for key in ("version", "shape"))
        if version > VERSION or shape > upgrades.SHAPE:
            raise Unreadable("newer")
        models = msgspec.convert(upgrades.entity(document | {"kind": "roster"}, shape), _Models, strict=False).models
    except msgspec.ValidationError as error:
        raise Unreadable("content", str(error)) from error
    return [Model(*msgspec.structs.astuple(model)) for model in models]
