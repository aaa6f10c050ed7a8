-- What the club knows of a member, and duplicates.

-- Each detail is 0 or empty where it is not known.
ALTER TABLE accounts
  ADD birth_year integer NOT NULL DEFAULT 0 CHECK (birth_year = 0 OR birth_year >= 1900),
  ADD sex text NOT NULL DEFAULT '' CHECK (sex IN ('', 'female', 'male')),
  ADD mail text NOT NULL DEFAULT '',
  ADD chess_rating double precision NOT NULL DEFAULT 0 CHECK (chess_rating >= 0),
  -- The member who was kept, who is never a duplicate himself. The logs still name the duplicate,
  -- so his row stays, with the other's name and club.
  ADD merged_into bigint REFERENCES accounts CHECK (merged_into <> id);
CREATE INDEX ON accounts (merged_into) WHERE merged_into IS NOT NULL;

-- Only an anonymous member had no login. The first migration gave that check no name.
DO $$
BEGIN
  EXECUTE (SELECT format('ALTER TABLE accounts DROP CONSTRAINT %I', conname) FROM pg_constraint
           WHERE conrelid = 'accounts'::regclass AND contype = 'c'
             AND pg_get_constraintdef(oid) LIKE '%anonymous = (login IS NULL)%');
END
$$;
ALTER TABLE accounts
  ADD CONSTRAINT who_has_no_login CHECK ((login IS NULL) = (anonymous OR merged_into IS NOT NULL)),
  ADD CONSTRAINT nothing_without_a_login CHECK (
    login IS NOT NULL OR (disabled AND password_hash IS NULL AND code_hash IS NULL
                          AND birth_year = 0 AND sex = '' AND mail = '' AND chess_rating = 0));

-- A member starts with the rating of his latest entry that has one.
UPDATE accounts SET chess_rating = latest.rating
FROM (SELECT DISTINCT ON (account_id) account_id, rating FROM entries WHERE rating IS NOT NULL
      ORDER BY account_id, championship_id DESC) AS latest
WHERE id = account_id AND login IS NOT NULL;

-- A deduction goes with its entry to the member who is kept. Nothing else about it ever changes.
CREATE FUNCTION refuse_unless_merged() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM accounts WHERE id = OLD.account_id AND merged_into = NEW.account_id)
  THEN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
  END IF;
  RETURN NEW;
END
$$;
DROP TRIGGER append_only ON deductions;
CREATE TRIGGER append_only
  BEFORE UPDATE OF id, championship_id, points, reason, arbiter_id, made_at OR DELETE OR TRUNCATE
  ON deductions EXECUTE FUNCTION refuse_change();
CREATE TRIGGER follows_merges BEFORE UPDATE OF account_id ON deductions
  FOR EACH ROW WHEN (OLD.account_id <> NEW.account_id) EXECUTE FUNCTION refuse_unless_merged();

-- So that a merge is short however long the club has played.
CREATE INDEX ON entries (account_id);
CREATE INDEX substitutions ON acts (number) WHERE kind = 'ruling' AND details LIKE '%substitute%';
CREATE INDEX rulings_by_arbiter ON acts (actor_id) WHERE kind = 'ruling';
