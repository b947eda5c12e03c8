"""Reads the bot's database from outside, and holds the journal against the state."""

import sqlite3
from contextlib import closing

import msgspec

from db.file import read_only
from db.journal import Entry, Stored


def query(bot, sql, *values):
    with closing(sqlite3.connect(read_only(bot.database), uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


def journal(bot):
    rows = query(bot, "SELECT entry FROM journal ORDER BY table_id, number")
    return [msgspec.json.decode(entry, type=Entry) for (entry,) in rows]


def is_stored(bot, reply):
    return bool(query(bot, "SELECT 1 FROM journal WHERE interaction = ?", reply.id))


def entities(bot, channel, kind):
    sql = "SELECT data FROM entities WHERE table_id = ? AND kind = ? ORDER BY id"
    return [msgspec.json.decode(data, type=kind) for (data,) in query(bot, sql, channel.id, kind.__struct_config__.tag)]


def audit(bot):
    """Each entry starts from what the one before left, and the last leaves the stored state. Gives the entries."""
    assert query(bot, "PRAGMA integrity_check") == [("ok",)]
    entries, replayed = journal(bot), {}
    for entry in entries:
        for change in entry.changes:
            key = entry.table, type(change.entity), change.entity.id
            assert replayed.pop(key, None) == change.before, f"{entry.action} did not start from the latest state"
            if change.after:
                replayed[key] = change.after
    rows = query(bot, "SELECT table_id, data FROM entities")
    stored = [(table, msgspec.json.decode(data, type=Stored)) for table, data in rows]
    assert replayed == {(table, type(entity), entity.id): entity for table, entity in stored}
    return entries
