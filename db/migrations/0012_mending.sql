-- The members that a wrong roster has created can be removed again.

ALTER TABLE accounts
  -- The championship whose roster created him.
  ADD created_for bigint,
  -- He is in no list. The acts still name his id, so his row stays, as an anonymous one.
  ADD struck_off boolean NOT NULL DEFAULT false CHECK (NOT struck_off OR anonymous);

-- The case that was opened when a player contested the result. The arbiter's result decides it.
ALTER TABLE reported_results ADD dispute_id bigint REFERENCES disputes;
