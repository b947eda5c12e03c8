"""What every REST request goes through: the record, the token, the limits, the faults, then its route."""

import time
from functools import partial

import orjson
from aiohttp import web

from . import application  # noqa: F401 - importing it adds its routes
from .errors import RateLimited, Refusal
from .guild import TOKEN
from .limits import refusal_headers
from .routes import CALLBACK, ROUTES
from .traffic import Request

API = "/api/v10"


def add_routes(app, discord):
    for method, path, handler in [*ROUTES, ("*", "/{unknown:.*}", _unknown)]:
        app.router.add_route(method, API + path, partial(_serve, discord, path, handler))
    app.router.add_get("/attachments/{id}/{name}", partial(_download, discord))


async def _unknown(discord, request, ids):
    raise Refusal(404, 0, f"The stand-in has no route for {request.method} {request.path}")


async def _download(discord, http):
    return web.Response(body=discord.uploads[int(http.match_info["id"])].data)


def _json(status, payload, headers=None):
    # discord.py reads JSON only under exactly this type, with no charset.
    body = orjson.dumps(payload)
    return web.Response(status=status, body=body, content_type="application/json", headers=headers)


async def _serve(discord, route, handler, http):
    request = Request(http.method, http.path.removeprefix(API), route, time.perf_counter(), query=http.query)
    ids = http.match_info
    await request.read(http)
    token = ids.get("interaction_token") or ids.get("webhook_token")
    discord.record(request, token, ids.get("channel_id"))
    discord.in_flight += 1
    headers = None
    try:
        if not token and http.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refusal(401, 0, "401: Unauthorized")
        for limit in discord.limits:
            if limit.covers(request):
                headers = limit.spend(request, token or ids.get("channel_id"))
        if discord.faults:
            await _suffer(discord.faults, request, partial(handler, discord, request, ids))
        payload = await handler(discord, request, ids)
    except Refusal as refusal:
        request.status, request.code = refusal.status, refusal.code
        error = {"code": refusal.code, "message": str(refusal)}
        if isinstance(refusal, RateLimited):
            error |= {"retry_after": refusal.retry_after, "global": refusal.scope == "global"}
            return _json(429, error, refusal_headers(request, refusal))
        if route == CALLBACK and refusal.status < 500 and token in discord.replies:
            discord.replies[token].fail()
        return _json(refusal.status, error, headers)
    finally:
        discord.in_flight -= 1
        discord.last_heard = time.perf_counter()
    if route == CALLBACK and "with_response" not in http.query:
        payload = None
    request.status = 204 if payload is None else 200
    return web.Response(status=204, headers=headers) if payload is None else _json(200, payload, headers)


async def _suffer(faults, request, carry_out):
    fault = next((each for each in faults if each.claims(request)), None)
    if fault and fault.seconds:
        await fault.hold()
    if fault and fault.takes_effect:
        await carry_out()
    if fault and fault.status == 429:
        raise RateLimited(fault.retry_after, fault.scope)
    if fault and fault.status:
        raise Refusal(fault.status, fault.code)
