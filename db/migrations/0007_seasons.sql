-- How a season is counted.

ALTER TABLE seasons
  -- sakkok.v1.SeasonRules
  ADD rules jsonb NOT NULL DEFAULT '{}',
  -- The row stays, because its championships name it in their settings, which are hashed.
  ADD removed boolean NOT NULL DEFAULT false,
  DROP CONSTRAINT seasons_name_key;
CREATE UNIQUE INDEX one_season_of_a_name ON seasons (name) WHERE NOT removed;
