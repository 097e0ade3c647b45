-- Each side's name and symbol, as JSON. Null for a game that was saved without them.
ALTER TABLE games ADD COLUMN players TEXT;

-- 1 if the sign-in's cookie is to end when the browser closes.
ALTER TABLE sessions ADD COLUMN ends_with_browser BIGINT NOT NULL DEFAULT 0;

-- One row, which tells this database from others. It is no secret. It comes from the data if
-- there is any, so that an older backup gets the same one again when it is restored.
CREATE TABLE site (id TEXT NOT NULL);
INSERT INTO site (id)
SELECT coalesce(CAST(min(id) AS TEXT), CAST(random() AS TEXT)) FROM players;
