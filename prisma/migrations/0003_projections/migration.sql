CREATE TABLE games (
  club_id text NOT NULL,
  game_id text NOT NULL,
  night text NOT NULL,
  season_id text NOT NULL,
  started_at timestamptz(3) NOT NULL,
  finished boolean NOT NULL,
  seats jsonb NOT NULL,
  rules jsonb NOT NULL,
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
  night text NOT NULL,
  season_id text NOT NULL,
  started_at timestamptz(3) NOT NULL,
  net bigint NOT NULL,
  hands integer NOT NULL,
  wins integer NOT NULL,
  self_draws integer NOT NULL,
  deal_ins integer NOT NULL,
  PRIMARY KEY (club_id, game_id, player_id)
);

CREATE INDEX results_club_id_night_idx ON results (club_id, night);
CREATE INDEX results_club_id_season_id_player_id_idx ON results (club_id, season_id, player_id);
