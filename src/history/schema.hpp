// The tables, as the steps that make each version from the one before. A released step is never
// edited: a change is one more step, and one more file in tests/stored.
#pragma once

#include <array>

namespace upsolve::history {

inline constexpr std::array kSchemaSteps{R"sql(
CREATE TABLE problems (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  title_en TEXT NOT NULL,
  title_ko TEXT NOT NULL,
  -- The rest follows from its attempts, of which there may be too many to count at each look.
  tries INTEGER NOT NULL DEFAULT 0,
  is_solved INTEGER NOT NULL DEFAULT 0,
  last_attempt INTEGER,
  last_verdict TEXT
);
CREATE TABLE sources (id INTEGER PRIMARY KEY, hash INTEGER NOT NULL, text BLOB NOT NULL);
CREATE INDEX sources_by_hash ON sources (hash);

CREATE TABLE attempts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  problem INTEGER NOT NULL REFERENCES problems,
  argument TEXT NOT NULL,  -- What names the problem from any folder.
  time INTEGER NOT NULL,   -- Seconds since 1970.
  day TEXT NOT NULL,       -- As the user's calendar had it then.
  file TEXT NOT NULL,
  source INTEGER NOT NULL REFERENCES sources,
  language TEXT NOT NULL,
  verdict TEXT NOT NULL,
  solves INTEGER NOT NULL,
  score REAL NOT NULL,
  max_score REAL NOT NULL,
  mistake TEXT NOT NULL,
  cause_en TEXT NOT NULL,
  cause_ko TEXT NOT NULL
);
CREATE INDEX attempts_by_problem ON attempts (problem, solves);
CREATE INDEX attempts_by_day ON attempts (day, problem, solves);
CREATE INDEX attempts_by_file ON attempts (file);

CREATE TABLE tests (
  problem INTEGER NOT NULL REFERENCES problems,
  number INTEGER NOT NULL,
  input BLOB NOT NULL,
  answer BLOB,
  legal_by TEXT NOT NULL,     -- Empty for one that the user added.
  answered_by TEXT NOT NULL,  -- The user's own reference, if that gave the answer.
  PRIMARY KEY (problem, number)
);
)sql",
                                         R"sql(
-- What tells it from another problem in the same place. Empty until it is next opened.
ALTER TABLE problems ADD COLUMN likeness TEXT NOT NULL DEFAULT '';
-- What a counterexample rests on. Empty if that is not known.
ALTER TABLE tests ADD COLUMN ground TEXT NOT NULL DEFAULT '';

CREATE TABLE parts (
  problem INTEGER NOT NULL REFERENCES problems,
  option TEXT NOT NULL,  -- As `problem set` spells it.
  value TEXT NOT NULL,   -- A number, a word or an absolute path.
  PRIMARY KEY (problem, option)
);
)sql",
                                         R"sql(
-- All that the page shows of it, as JSON. Empty if that was too large, or not yet kept.
ALTER TABLE attempts ADD COLUMN report_en TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN report_ko TEXT NOT NULL DEFAULT '';
)sql"};

}  // namespace upsolve::history
