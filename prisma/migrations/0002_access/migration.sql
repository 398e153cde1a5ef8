CREATE TABLE accounts (
  id text PRIMARY KEY,
  name text,
  name_key text,
  password_hash text,
  is_host boolean NOT NULL DEFAULT false,
  club_allowance integer NOT NULL DEFAULT 0 CHECK (club_allowance >= 0),
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  CHECK ((name IS NULL) = (name_key IS NULL) AND (name IS NULL) = (password_hash IS NULL))
);
CREATE UNIQUE INDEX accounts_name_key_key ON accounts (name_key);

CREATE TABLE devices (
  id text PRIMARY KEY,
  account_id text NOT NULL REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE CASCADE,
  label text NOT NULL,
  last_seen_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX devices_account_id_idx ON devices (account_id);

CREATE TABLE device_removals (
  club_id text NOT NULL REFERENCES clubs (id),
  device_id text NOT NULL REFERENCES devices (id) ON DELETE CASCADE ON UPDATE CASCADE,
  PRIMARY KEY (club_id, device_id)
);

CREATE TABLE invitations (
  id text PRIMARY KEY,
  club_id text NOT NULL REFERENCES clubs (id),
  role text NOT NULL CHECK (role IN ('organiser', 'player', 'viewer')),
  token_hash text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  expires_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX invitations_token_hash_key ON invitations (token_hash);
CREATE INDEX invitations_club_id_idx ON invitations (club_id);

CREATE TABLE memberships (
  club_id text NOT NULL REFERENCES clubs (id),
  account_id text NOT NULL REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE CASCADE,
  role text NOT NULL CHECK (role IN ('organiser', 'player', 'viewer')),
  player_id text,
  wanted_player_id text,
  admitted boolean NOT NULL DEFAULT true,
  viewer_link_id text REFERENCES invitations (id) ON DELETE CASCADE ON UPDATE CASCADE,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (club_id, account_id)
);
CREATE INDEX memberships_account_id_idx ON memberships (account_id);

CREATE TABLE sign_up_links (
  id text PRIMARY KEY,
  token_hash text NOT NULL,
  makes_host boolean NOT NULL,
  expires_at timestamptz(3) NOT NULL
);
CREATE UNIQUE INDEX sign_up_links_token_hash_key ON sign_up_links (token_hash);

CREATE TABLE api_tokens (
  id text PRIMARY KEY,
  club_id text NOT NULL REFERENCES clubs (id),
  label text NOT NULL,
  role text NOT NULL CHECK (role IN ('organiser', 'player', 'viewer')),
  token_hash text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX api_tokens_token_hash_key ON api_tokens (token_hash);
CREATE INDEX api_tokens_club_id_idx ON api_tokens (club_id);

CREATE TABLE server_secrets (
  name text PRIMARY KEY,
  value text NOT NULL
);

CREATE TABLE rate_limits (
  key text PRIMARY KEY,
  points integer NOT NULL,
  expire timestamptz(3)
);
