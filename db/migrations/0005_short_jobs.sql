-- What keeps every change short, however large its championship is.

-- Work on all the tables of a round, which goes on over several commits. The row is there until it
-- is done, so a server that was killed takes it up again.
CREATE TABLE round_tasks (
  championship_id bigint NOT NULL,
  round integer NOT NULL,
  task text NOT NULL CHECK (task IN ('open', 'cut off', 'rule')),
  -- NULL is the server itself.
  actor_id bigint REFERENCES accounts,
  -- Such as 'annul by=3 reason="Wrong boards"'.
  ruling text,
  next_table integer NOT NULL CHECK (next_table > 0),
  PRIMARY KEY (championship_id, round),
  FOREIGN KEY (championship_id, round) REFERENCES rounds,
  CHECK ((task = 'rule') = (ruling IS NOT NULL))
);

-- The player's connection ended because the server slept, was restarted or lost its database.
ALTER TABLE game_presence ADD server_away boolean NOT NULL DEFAULT false;

-- A sealed answer cannot be compressed, and trying takes the writer's time.
ALTER TABLE answers ALTER sealed SET STORAGE EXTERNAL;

DROP INDEX acts_championship_id_idx;
CREATE INDEX ON acts (championship_id, number);
CREATE INDEX acts_of_the_club ON acts (number) WHERE championship_id IS NULL AND game_id IS NULL;

DROP INDEX games_championship_id_idx;
CREATE INDEX ON games (championship_id, round, table_number);
CREATE INDEX ON games (championship_id, ended_at);
CREATE INDEX unfinished_games_of_round ON games (championship_id, round) WHERE ended_at IS NULL;

CREATE INDEX ON placements (championship_id, account_id);
CREATE INDEX ON deductions (championship_id, account_id);
CREATE INDEX decisions_by_time ON dispute_steps (made_at) WHERE step = 'decided';
