-- A table is a channel's game. Its id is the channel's. `due` is its next timer, in milliseconds since 1970.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    due INTEGER
);
CREATE INDEX tables_by_guild ON tables (guild);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;

-- The present state: characters, fights and the like, each as one JSON document.
CREATE TABLE entities (
    table_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
) WITHOUT ROWID;

-- One row an action, with its rolls and each changed entity before and after.
-- `state` is 0 with nothing to undo, 1 when it can be undone, and 2 when it has been.
CREATE TABLE journal (
    interaction INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    number INTEGER NOT NULL,
    state INTEGER NOT NULL,
    entry TEXT NOT NULL
);
CREATE INDEX journal_in_order ON journal (table_id, channel, number);
CREATE INDEX journal_undoable ON journal (table_id, channel, number) WHERE state = 1;

-- Where each user has data, so that it can be exported and erased.
CREATE TABLE people (
    user INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;

-- Servers that have removed the bot, and when it noticed.
CREATE TABLE departures (
    guild INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
);

-- What is not part of the game and is never undone: message ids, unconfirmed commands, the last sync.
CREATE TABLE memos (
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild, channel, key)
) WITHOUT ROWID;
