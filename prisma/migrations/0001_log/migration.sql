CREATE TABLE clubs (
  id text PRIMARY KEY,
  head_seq integer NOT NULL,
  head_hash text NOT NULL,
  state jsonb NOT NULL
);

CREATE TABLE events (
  club_id text NOT NULL REFERENCES clubs (id),
  seq integer NOT NULL,
  type text NOT NULL,
  command_id text NOT NULL,
  game_id text,
  linked_game_id text,
  night text,
  mints text,
  data jsonb NOT NULL,
  hash text NOT NULL,
  command_hash text NOT NULL,
  PRIMARY KEY (club_id, seq)
);

CREATE UNIQUE INDEX events_club_id_command_id_key ON events (club_id, command_id);
CREATE UNIQUE INDEX events_mints ON events (club_id, mints) WHERE mints IS NOT NULL;
CREATE INDEX events_game ON events (club_id, game_id) WHERE game_id IS NOT NULL;
CREATE INDEX events_linked_game ON events (club_id, linked_game_id) WHERE linked_game_id IS NOT NULL;
CREATE INDEX events_night ON events (club_id, night) WHERE night IS NOT NULL;
CREATE INDEX events_settling ON events (club_id, night) WHERE night IS NOT NULL AND game_id IS NULL;

CREATE FUNCTION refuse_change_to_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The log is append-only: % on events is refused.', TG_OP;
END
$$;

CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_events();

CREATE TABLE texts (
  club_id text NOT NULL REFERENCES clubs (id),
  kind text NOT NULL,
  id text NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (club_id, kind, id)
);

CREATE TABLE photos (
  club_id text NOT NULL REFERENCES clubs (id),
  dispute_id text NOT NULL,
  jpeg bytea NOT NULL,
  PRIMARY KEY (club_id, dispute_id)
);
