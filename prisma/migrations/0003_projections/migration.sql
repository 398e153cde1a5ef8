CREATE TABLE games (
  club_id text NOT NULL,
  game_id text NOT NULL,
  night text NOT NULL,
  season_id text NOT NULL,
  started_at timestamptz(3) NOT NULL,
  finished boolean NOT NULL,
  seats jsonb NOT NULL,
  rules jsonb NOT NULL,
  rules_key text NOT NULL,
  stakes_key text NOT NULL,
  rounds integer NOT NULL,
  hands integer NOT NULL,
  kitty bigint NOT NULL,
  house bigint NOT NULL,
  open_disputes integer NOT NULL,
  held integer NOT NULL,
  PRIMARY KEY (club_id, game_id)
);

CREATE INDEX games_club_id_night_idx ON games (club_id, night);
CREATE INDEX games_club_id_season_id_idx ON games (club_id, season_id);
CREATE INDEX games_club_id_started_at_idx ON games (club_id, started_at);

CREATE TABLE results (
  club_id text NOT NULL,
  game_id text NOT NULL,
  player_id text NOT NULL,
  import_id text,
  night text,
  season_id text NOT NULL,
  started_at timestamptz(3),
  rules_key text,
  stakes_key text,
  finished boolean NOT NULL,
  played boolean NOT NULL,
  net bigint NOT NULL,
  hands integer NOT NULL,
  wins integer NOT NULL,
  self_draws integer NOT NULL,
  deal_ins integer NOT NULL,
  counted_wins integer NOT NULL,
  tai bigint NOT NULL,
  best_tai integer,
  best_tiles_tai integer,
  best_gain bigint NOT NULL,
  longest_streak integer NOT NULL,
  patterns jsonb NOT NULL,
  opponents jsonb NOT NULL,
  PRIMARY KEY (club_id, game_id, player_id)
);

CREATE INDEX results_club_id_night_idx ON results (club_id, night);
CREATE INDEX results_club_id_season_id_player_id_idx ON results (club_id, season_id, player_id);
CREATE INDEX results_import ON results (club_id, import_id) WHERE import_id IS NOT NULL;

CREATE INDEX events_amendments ON events (club_id) WHERE data ->> 'amendment' IS NOT NULL;
CREATE INDEX events_imports ON events (club_id) WHERE type IN ('results-imported', 'import-undone');
