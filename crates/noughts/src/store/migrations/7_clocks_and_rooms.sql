-- How a game ended, if not on the board. A bare side, as before, is one that resigned.
ALTER TABLE games RENAME COLUMN resigned TO stop;

-- One row: the clock of play, and the wall clock when that was last moved on.
CREATE TABLE pulse (wall BIGINT NOT NULL, play BIGINT NOT NULL);
INSERT INTO pulse (wall, play) VALUES (0, 0);

-- When a flag falls, by the clock of play.
ALTER TABLE tables ADD COLUMN alarm BIGINT;
CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    revision BIGINT NOT NULL,
    host BIGINT REFERENCES players ON DELETE SET NULL,
    expires_at BIGINT NOT NULL,
    -- When it next needs attention: 0 while it is being played, 1 while it has rounds to count,
    -- and otherwise when it expires.
    due BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX rooms_by_host ON rooms (host);
CREATE INDEX rooms_by_due ON rooms (due);

-- Who is behind each of the members in a room's state.
CREATE TABLE members (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    number BIGINT NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX members_by_player ON members (player);

-- The room that has yet to count this table's round.
ALTER TABLE tables ADD COLUMN owed_to TEXT REFERENCES rooms ON DELETE SET NULL;
CREATE INDEX tables_by_room ON tables (owed_to) WHERE owed_to IS NOT NULL;
