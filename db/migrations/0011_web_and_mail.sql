-- The pages for phones, and mail. Both are off until an administrator turns them on.

ALTER TABLE club
  ADD web_on boolean NOT NULL DEFAULT false,
  ADD web_port integer NOT NULL DEFAULT 7256 CHECK (web_port BETWEEN 1 AND 65535),
  ADD web_address text NOT NULL DEFAULT '',
  -- sakkok.v1.MailSettings. The password is in the data folder, and so in no backup.
  ADD mail jsonb NOT NULL DEFAULT '{}',
  ADD mail_on boolean NOT NULL DEFAULT false;

CREATE TABLE personal_links (
  championship_id bigint NOT NULL,
  account_id bigint NOT NULL,
  token_hash sha256 NOT NULL UNIQUE,
  PRIMARY KEY (championship_id, account_id),
  FOREIGN KEY (championship_id, account_id) REFERENCES entries ON DELETE CASCADE
);

-- The last result that a player has entered for a wooden board. It means nothing once the game has
-- a result.
CREATE TABLE reported_results (
  game_id bigint PRIMARY KEY REFERENCES games,
  reporter_id bigint NOT NULL REFERENCES accounts,
  -- Both are of Red, White, Green and Dark.
  places integer[] NOT NULL CHECK (cardinality(places) = 4),
  kings integer[] NOT NULL CHECK (cardinality(kings) = 4),
  contested boolean NOT NULL
);

CREATE DOMAIN mail_kind AS text
  CHECK (VALUE IN ('login slip', 'your move', 'deadline', 'round', 'ruling'));

-- A member without a row gets every kind, in the club's language.
CREATE TABLE mail_choices (
  account_id bigint PRIMARY KEY REFERENCES accounts,
  unwanted text[] NOT NULL,
  language text NOT NULL CHECK (language IN ('en', 'hu'))
);

-- A mail is put into words when it is sent, so this holds no name and no address.
CREATE TABLE mails (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  account_id bigint NOT NULL REFERENCES accounts,
  kind mail_kind NOT NULL,
  championship_id bigint,
  -- The number of the game, the round or the act that it is about.
  about bigint NOT NULL DEFAULT 0,
  -- His seat in that round, or his sealed one-time code until it is sent.
  detail text NOT NULL DEFAULT '',
  queued_at timestamptz NOT NULL,
  state text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'given up')),
  due_at timestamptz NOT NULL,
  tries integer NOT NULL DEFAULT 0,
  -- Why the last try failed, and the words of the mail library.
  trouble text,
  trouble_detail text NOT NULL DEFAULT ''
);
CREATE INDEX ON mails (due_at) WHERE state = 'waiting';
CREATE INDEX ON mails (account_id, kind, about);
