-- Long work that goes on behind play, and after a restart. `log` and `before` are those of a deletion.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    job TEXT NOT NULL,
    log INTEGER AS (json_extract(job, '$.log')) STORED,
    before INTEGER AS (json_extract(job, '$.before')) STORED
);

-- What is searched for, or is in every entry, is a column and not part of the JSON. db/journal.py explains `topics`.
ALTER TABLE journal ADD COLUMN user INTEGER NOT NULL DEFAULT 0;
ALTER TABLE journal ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE journal ADD COLUMN topics INTEGER NOT NULL DEFAULT 0;
DROP INDEX journal_in_order;
CREATE INDEX journal_in_order ON journal (table_id, channel, number, topics);
CREATE VIEW whole_entries AS
    SELECT interaction, table_id, channel, number, state, user, topics,
        printf('{"interaction":%d,"channel":%d,"number":%d,"user":%d,"at":%d,', interaction, channel, number, user, at)
        || substr(entry, 2) AS entry
    FROM journal;

-- The journal without what waits to be deleted. All that is shown to anyone is read from here.
CREATE VIEW readable_journal AS
    SELECT * FROM whole_entries WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE log = table_id AND number < before);

-- What schema 1 left of a deletion or an import that was cut short: entries from before a table's deletion,
-- and logs that came with an import or a link and that no table lists.
INSERT INTO jobs SELECT -id, json_object('kind', 'deletion', 'id', -id, 'guild', guild, 'log', id, 'before', before)
FROM (
    SELECT id, guild, CASE
        WHEN id NOT IN (SELECT value FROM entities, json_each(data, '$.logs') WHERE kind = 'ledger') AND (
            id != (SELECT json_extract(entry, '$.table') FROM journal WHERE table_id = tables.id)
            OR (SELECT json_extract(data, '$.to') FROM entities WHERE table_id = tables.id AND kind = 'links'))
        THEN (SELECT max(number) + 1 FROM journal WHERE table_id = tables.id)
        ELSE (SELECT max(number) FROM journal WHERE table_id = tables.id AND entry GLOB '*"action":"delete-table"*')
    END AS before FROM tables
) WHERE before;

-- A negative channel is a thread of the table that an import came from.
CREATE INDEX journal_of_other_threads ON journal (table_id, number, topics) WHERE channel < 0;
CREATE INDEX people_by_table ON people (table_id);

-- The erasures that this file has been through, by their job's id. A restored backup lacks the later ones.
CREATE TABLE erasures (id INTEGER PRIMARY KEY);

-- Servers that the bot's user is a member of. Only those can be seen to remove it.
CREATE TABLE memberships (guild INTEGER PRIMARY KEY);
INSERT INTO memberships SELECT DISTINCT guild FROM tables WHERE guild NOT IN (SELECT guild FROM departures);
DELETE FROM departures WHERE EXISTS (
    SELECT 1 FROM tables JOIN journal ON table_id = id
    WHERE tables.guild = departures.guild AND number / 1000 > at AND json_extract(entry, '$.user') > 0
);

-- An unconfirmed command is kept under its table, so that it is deleted with it.
UPDATE OR REPLACE memos SET
    key = 'draft:' || channel || substr(key, 6),
    channel = coalesce(
        (SELECT id FROM tables JOIN journal ON table_id = id
         WHERE tables.guild = memos.guild AND journal.channel = memos.channel AND interaction > 0
         ORDER BY number DESC LIMIT 1),
        channel
    )
WHERE key GLOB 'draft:*';

-- When each table first had a GM. An import or a link names no changes, and may have brought one.
CREATE TEMP TABLE first_gms AS
    SELECT table_id, min(number) AS number FROM journal
    WHERE entry GLOB '*"gms":[[]*' OR entry GLOB '*"barrier":true*' GROUP BY table_id;

-- A secret roll from before then is its roller's alone. Imported history may lack its beginning, and stays as it is.
UPDATE journal SET entry = json_set(entry, '$.audience', 'actor')
WHERE entry GLOB '*"audience":"gms"*' AND json_extract(entry, '$.table') = table_id
    AND NOT EXISTS (SELECT 1 FROM first_gms WHERE table_id = journal.table_id AND number <= journal.number);

-- Any table that has had a GM may hold their secrets.
INSERT OR IGNORE INTO entities
    SELECT DISTINCT table_id, 'ledger', 0, '{"kind":"ledger","id":0}' FROM entities
    WHERE table_id IN (SELECT table_id FROM first_gms);
UPDATE entities SET data = json_set(data, '$.gm_secrets', json('true'))
WHERE kind = 'ledger' AND table_id IN (SELECT table_id FROM first_gms)
    AND table_id IN (SELECT table_id FROM entities WHERE kind NOT IN ('ledger', 'links'));
DROP TABLE first_gms;
