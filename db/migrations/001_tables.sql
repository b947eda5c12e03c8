-- A table is a channel's game. Its id is the channel's.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL
);

-- The present state: characters, fights and the like, each as one JSON document.
CREATE TABLE entities (
    table_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
) WITHOUT ROWID;

-- One row an action, with its rolls and each changed entity before and after.
CREATE TABLE journal (
    interaction INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    UNIQUE (table_id, number)
);

-- What is not part of the game and is never undone: message ids, unconfirmed commands, the last sync.
CREATE TABLE memos (
    table_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;
