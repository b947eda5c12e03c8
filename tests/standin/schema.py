"""Holds the bot's requests against Discord's OpenAPI schema (github.com/discord/discord-api-spec)."""

import os
from functools import cache
from pathlib import Path

import orjson
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


@cache
def _specification(path):
    specification = orjson.loads(Path(path).read_bytes())
    # discord.py sends some ids as numbers, and Discord accepts them.
    specification["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return specification


@cache
def _validator(path, method, route):
    specification = _specification(path)
    operation = specification["paths"][route][method.lower()]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": specification["components"]})


def validate(requests):
    """Return how many bodies were checked: none unless DISCORD_OPENAPI names the schema's file."""
    path = os.environ.get("DISCORD_OPENAPI")
    if not path:
        return 0
    known = _specification(path)["paths"]
    checked = [request for request in requests if request.body is not None and request.route in known]
    for request in checked:
        if error := best_match(_validator(path, request.method, request.route).iter_errors(request.body)):
            where = f"{request.method} {request.path} at {error.json_path}"
            raise AssertionError(f"{where}: {error.message[:500]}\n{request.body}")
    return len(checked)
