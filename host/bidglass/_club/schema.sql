-- The club's record, version 1. Only `corrections` holds what people have changed. The other
-- tables hold what handhelds have reported, so that a fetch undoes no correction.

-- Its `id`; the folder of `boards` that was last synced; a `notice` about its takeover.
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- The name is the first that they had. Corrections give later ones.
CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE seasons (number INTEGER PRIMARY KEY);
INSERT INTO seasons VALUES (1);

CREATE TABLE matches (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  origin TEXT NOT NULL,  -- the handheld's id for it, which a restored backup shares
  source TEXT NOT NULL,  -- the stamp of the last letter that its handheld had taken in
  game TEXT NOT NULL,
  season INTEGER NOT NULL REFERENCES seasons,
  first_seen TEXT NOT NULL,
  rounds_played INTEGER NOT NULL,
  is_finished INTEGER NOT NULL,
  is_struck INTEGER NOT NULL
);
CREATE INDEX matches_by_origin ON matches (origin);

CREATE TABLE seats (
  match INTEGER NOT NULL REFERENCES matches,
  place INTEGER NOT NULL,
  person INTEGER REFERENCES people,  -- none for a guest, a bot or the computer
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  score INTEGER NOT NULL,
  has_left INTEGER NOT NULL,
  PRIMARY KEY (match, place)
) WITHOUT ROWID;

-- What is large stands apart, so that the standings need not read past it.
CREATE TABLE courses (
  match INTEGER PRIMARY KEY REFERENCES matches,
  setting TEXT,  -- a board's drawing, or a track's file
  lanes TEXT,  -- JSON: where each car started
  trail TEXT  -- JSON: see trails.py. A match that was taken over has none yet
);

CREATE TABLE rounds (
  match INTEGER NOT NULL REFERENCES matches,
  number INTEGER NOT NULL,
  played TEXT NOT NULL,  -- JSON, as `bidglass history --json` prints it
  UNIQUE (match, number)
);

-- Matches that a handheld dropped before any fetch. Only their totals are known.
CREATE TABLE gaps (
  source TEXT NOT NULL,
  season INTEGER NOT NULL REFERENCES seasons,
  before_serial INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  totals TEXT NOT NULL,  -- JSON: for each person's id, games played, games won and points
  PRIMARY KEY (source, season)
);

CREATE TABLE corrections (
  number INTEGER PRIMARY KEY,
  made_at INTEGER NOT NULL,  -- microseconds since 1970, and later than any before
  taken_back_at INTEGER,
  kind TEXT NOT NULL,
  details TEXT NOT NULL  -- JSON: see correction.py
);
