-- When the clock next has something to do at a table. Any node may do it.
ALTER TABLE tables ADD COLUMN deadline BIGINT;
UPDATE tables SET deadline = active_at + 1209600000000
WHERE stage = 'waiting' OR x_player IS NULL AND o_player IS NULL;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;

-- This also stops a node of release 0.1, which never looks at the schema again, from changing a table.
ALTER TABLE tables RENAME COLUMN stage TO phase;

-- Players who have gone, and whose games are still being given to their heir, or else deleted.
CREATE TABLE estates (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    heir BIGINT REFERENCES players ON DELETE SET NULL
);

-- How many commits have come from the command line.
ALTER TABLE site ADD COLUMN commands BIGINT NOT NULL DEFAULT 0;
