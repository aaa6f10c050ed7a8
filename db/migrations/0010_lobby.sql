-- The lobby: tables for friendly games, the club's chat, and what has been read at a table.

-- One that is closed is deleted. One that has started stays, as the proof of who agreed to play.
CREATE TABLE friendly_tables (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  host_id bigint NOT NULL REFERENCES accounts,
  -- sakkok.v1.GameSettings
  settings jsonb NOT NULL,
  random_seats boolean NOT NULL,
  earlier_game_id bigint REFERENCES games,
  game_id bigint UNIQUE REFERENCES games
);
CREATE INDEX ON friendly_tables (id) WHERE game_id IS NULL;

CREATE TABLE friendly_seats (
  table_id bigint REFERENCES friendly_tables ON DELETE CASCADE,
  army army,
  -- A free seat has neither of these two.
  account_id bigint REFERENCES accounts,
  computer_level integer CHECK (computer_level BETWEEN 1 AND 5),
  accepted boolean NOT NULL,
  decliner_id bigint REFERENCES accounts,
  PRIMARY KEY (table_id, army),
  CHECK (num_nonnulls(account_id, computer_level, decliner_id) <= 1)
);

-- No ruling rests on it, so only its latest lines are kept.
CREATE TABLE club_chat (
  number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  author_id bigint NOT NULL REFERENCES accounts,
  message text NOT NULL CHECK (message <> ''),
  made_at timestamptz NOT NULL
);

CREATE TABLE chat_read (
  game_id bigint REFERENCES games,
  account_id bigint REFERENCES accounts,
  last_line integer NOT NULL,
  PRIMARY KEY (game_id, account_id)
);

-- Every other ruling on a friendly game has a reason.
CREATE INDEX called_off_games ON acts (game_id)
  WHERE kind = 'ruling' AND championship_id IS NULL AND reason = '';
