CREATE TABLE name_matches (
  club_id text NOT NULL REFERENCES clubs (id),
  name_key text NOT NULL,
  player_id text,
  PRIMARY KEY (club_id, name_key)
);
