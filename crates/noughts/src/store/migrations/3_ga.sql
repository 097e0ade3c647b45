-- The Game Project API's own accounts and games. Nothing here refers to the other tables.

-- Taking an id locks its row until the commit, so ids rise and are never given twice.
CREATE TABLE ga_sequences (
    name TEXT PRIMARY KEY,
    last_id BIGINT NOT NULL
);
INSERT INTO ga_sequences (name, last_id) VALUES ('users', 10000000), ('games', 10000000);

CREATE TABLE ga_users (
    id BIGINT PRIMARY KEY,
    email TEXT NOT NULL,
    email_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    -- How many games the user has created or joined.
    games BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);

CREATE TABLE ga_tokens (
    token_hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES ga_users ON DELETE CASCADE,
    created_at BIGINT NOT NULL
);
CREATE INDEX ga_tokens_by_user ON ga_tokens (user_id, created_at);

CREATE TABLE ga_games (
    id BIGINT PRIMARY KEY,
    x_id BIGINT NOT NULL REFERENCES ga_users,
    o_id BIGINT REFERENCES ga_users,
    -- Each player's address as the other sees it, so that reading a game reads no account.
    x_masked TEXT NOT NULL,
    o_masked TEXT,
    -- A JSON array of nine strings.
    cells TEXT NOT NULL,
    cell_changes BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX ga_games_by_x ON ga_games (x_id);
CREATE INDEX ga_games_by_o ON ga_games (o_id) WHERE o_id IS NOT NULL;
