-- Format 1. A board is GAME/YYYY-MM-DD, and then /CREW unless one player plays alone.

CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL CHECK (score >= 0),
    -- The checksum of the run's last state.
    ending TEXT NOT NULL,
    -- A hash of its code, by which a second post of it is known without playing it.
    digest INTEGER NOT NULL
) STRICT;
CREATE INDEX best_first ON entries (board, score DESC, id);
CREATE UNIQUE INDEX by_ending ON entries (board, ending);
CREATE INDEX by_digest ON entries (digest);

-- Only those of each board's best entries.
CREATE TABLE replays (id INTEGER PRIMARY KEY, code TEXT NOT NULL) STRICT;

-- Runs that the owner has removed, which may not come back.
CREATE TABLE removed (board TEXT, ending TEXT, PRIMARY KEY (board, ending)) STRICT, WITHOUT ROWID;

-- How many of a board's scores have each value of `score >> shift`. The scores above any one are
-- then a sum of at most 15 rows for each shift, however long the board is.
CREATE TABLE tallies (
    board TEXT,
    shift INTEGER,
    bucket INTEGER,
    count INTEGER NOT NULL,
    PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;

-- Each with how far a bucket's siblings can lie above it. Those of the last have no bound.
CREATE TABLE shifts (shift INTEGER PRIMARY KEY, siblings INTEGER NOT NULL) STRICT;
INSERT INTO shifts VALUES (0, 15), (4, 15), (8, 15), (12, 15), (16, 15), (20, 0x7fffffffffffffff);

CREATE TRIGGER entered AFTER INSERT ON entries BEGIN
    INSERT INTO tallies SELECT new.board, shift, new.score >> shift, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER struck AFTER DELETE ON entries BEGIN
    INSERT INTO tallies SELECT old.board, shift, old.score >> shift, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET count = count - 1;
    INSERT INTO removed VALUES (old.board, old.ending) ON CONFLICT DO NOTHING;
    DELETE FROM replays WHERE id = old.id;
END;
