-- This runs on SQLite and PostgreSQL alike, so every column is BIGINT or TEXT.
-- Times are microseconds since 1970.

-- A guest is a player with no name and no password.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT,
    name_key TEXT,
    password_hash TEXT,
    saved_games BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX players_by_name ON players (name_key) WHERE name_key IS NOT NULL;

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    used_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);

-- Each player of an online game has a row of their own, so neither history depends on the other.
CREATE TABLE games (
    id TEXT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    started_at BIGINT NOT NULL,
    -- The board, who starts and the moves: classic.x.b2a1
    game TEXT NOT NULL,
    side TEXT NOT NULL,
    resigned TEXT,
    -- Derived from the three above, for the index: win, loss, draw or unfinished.
    result TEXT NOT NULL,
    opponent TEXT NOT NULL,
    table_id TEXT,
    -- The line of play that may change this game.
    line_key TEXT,
    PRIMARY KEY (id, player)
);
-- This one index serves the totals, and each page of each filter.
CREATE INDEX games_by_result ON games (player, result, started_at, id);

-- The newest revision that a device has sent of each of its lines of play.
CREATE TABLE lines (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    line_key TEXT NOT NULL,
    revision BIGINT NOT NULL,
    game_id TEXT NOT NULL,
    PRIMARY KEY (player, line_key)
);
