-- Every phone asks for the unfinished games each time that it connects.
CREATE INDEX games_unfinished ON games (club_id, started_at) WHERE NOT finished;
