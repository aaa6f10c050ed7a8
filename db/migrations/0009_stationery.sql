-- What the club puts on its papers.

ALTER TABLE club
  -- A PNG file in Base64, or empty.
  ADD logo text NOT NULL DEFAULT '',
  ADD diploma_text text NOT NULL DEFAULT '';
