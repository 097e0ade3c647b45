-- A round in play lives here, so a move writes one row and no index.
-- When the round ends, it is copied into the games of both players.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    -- Rises with every change to the row. A write names the revision that it was based on.
    revision BIGINT NOT NULL,
    -- A seat is null before it is taken and after it is left.
    x_player BIGINT REFERENCES players ON DELETE SET NULL,
    o_player BIGINT REFERENCES players ON DELETE SET NULL,
    -- Derived from the state, for queries: waiting, playing or over.
    stage TEXT NOT NULL,
    active_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
-- A player has few tables, so the stage is left out: it changes twice in every round.
CREATE INDEX tables_by_x ON tables (x_player) WHERE x_player IS NOT NULL;
CREATE INDEX tables_by_o ON tables (o_player) WHERE o_player IS NOT NULL;
