-- A user's games are read a page at a time, in order of id.
DROP INDEX ga_games_by_x;
DROP INDEX ga_games_by_o;
CREATE INDEX ga_games_by_x ON ga_games (x_id, id);
CREATE INDEX ga_games_by_o ON ga_games (o_id, id) WHERE o_id IS NOT NULL;

-- Whether an address is masked is now up to the server that shows it.
ALTER TABLE ga_games DROP COLUMN x_masked;
ALTER TABLE ga_games DROP COLUMN o_masked;
