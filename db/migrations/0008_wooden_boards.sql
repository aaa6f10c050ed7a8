-- Tables on wooden boards, and mistakes that are mended.

-- A table whose way of play the arbiter has set before its round started.
CREATE TABLE moved_tables (
  championship_id bigint NOT NULL,
  round integer NOT NULL,
  table_number integer NOT NULL CHECK (table_number > 0),
  over_the_board boolean NOT NULL,
  PRIMARY KEY (championship_id, round, table_number),
  FOREIGN KEY (championship_id, round) REFERENCES rounds ON DELETE CASCADE
);

ALTER TABLE appointments ADD announced_only boolean NOT NULL DEFAULT false;

ALTER TABLE games
  -- The play time until which the arbiter lets the table wait, if that is longer than usual.
  ADD waits_until bigint,
  -- The arbiters have been told that too few have come.
  ADD deserted boolean NOT NULL DEFAULT false,
  ADD corrected_by_player boolean NOT NULL DEFAULT false;

ALTER TABLE championships ADD removed boolean NOT NULL DEFAULT false;

ALTER TABLE rounds
  -- A result has been corrected since its draw.
  ADD outdated boolean NOT NULL DEFAULT false,
  -- The number that people read: the lowest that no counting round had when this one was drawn.
  ADD shown_number integer CHECK (shown_number > 0);

DO $$
DECLARE
  next record;
BEGIN
  FOR next IN SELECT * FROM rounds ORDER BY championship_id, number LOOP
    UPDATE rounds SET shown_number = (
      SELECT min(free) FROM generate_series(1, next.number) AS free
      WHERE NOT EXISTS (
        SELECT FROM rounds earlier
        WHERE earlier.championship_id = next.championship_id AND earlier.shown_number = free
          AND NOT EXISTS (
            SELECT FROM acts annulment
            WHERE annulment.championship_id = next.championship_id
              AND annulment.kind = 'round annulled'
              AND annulment.details = 'round=' || earlier.number
              AND annulment.number < ALL (
                SELECT number FROM acts
                WHERE championship_id = next.championship_id AND kind = 'round started'
                  AND details LIKE 'round=' || next.number || ' %'))))
    WHERE championship_id = next.championship_id AND number = next.number;
  END LOOP;
END
$$;
ALTER TABLE rounds ALTER shown_number SET NOT NULL;
