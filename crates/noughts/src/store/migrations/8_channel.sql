-- On PostgreSQL, the secret name of the channel for the nodes' news. The first node chooses it.
ALTER TABLE site ADD COLUMN channel TEXT;
