-- The workspace's format 1. Ids are never used twice, so an old tab cannot reach a new record.
-- A `revision` counts a record's changes, and `writer` is the tab that made the last one.

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    task TEXT NOT NULL,
    subject TEXT NOT NULL,  -- the path of the page that shows it, such as /corpora/3
    arguments TEXT NOT NULL,  -- JSON
    state TEXT NOT NULL DEFAULT 'waiting',  -- or running, done, failed, cancelled
    error TEXT,
    warnings TEXT NOT NULL DEFAULT '[]'  -- JSON
);
CREATE INDEX jobs_by_subject ON jobs (subject);

CREATE TABLE job_files (
    job INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    name TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (job, name)
);

CREATE TABLE corpora (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    options TEXT NOT NULL,  -- JSON: keywords of extract_corpus, or null for a store that was opened
    edition INTEGER  -- the job whose extraction is in use
);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    doc_id TEXT NOT NULL,
    shard INTEGER,  -- null if the edition in use lacks it
    row INTEGER,
    words INTEGER NOT NULL,
    names TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    applied INTEGER NOT NULL DEFAULT 0,  -- the revision that the corrected store holds
    UNIQUE (corpus, doc_id)
);

CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    description TEXT NOT NULL,
    rows TEXT NOT NULL,  -- JSON: rows of a cast table
    renamed TEXT NOT NULL  -- JSON: a new name for characters of the earlier rows
);
CREATE INDEX steps_by_document ON steps (document);

CREATE TABLE audits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpora ON DELETE CASCADE,
    title TEXT NOT NULL,
    raters TEXT NOT NULL,  -- JSON: one name or two
    sample TEXT  -- JSON
);

CREATE TABLE verdicts (
    audit INTEGER NOT NULL REFERENCES audits ON DELETE CASCADE,
    rater INTEGER NOT NULL,
    item INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (audit, rater, item)
);

CREATE TABLE checklists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    writer TEXT,
    content TEXT,  -- JSON, as in a checklist's file
    norms TEXT  -- JSON
);

CREATE TABLE patients (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);

CREATE TABLE assessments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
    checklist INTEGER NOT NULL REFERENCES checklists,
    date TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    writer TEXT,
    source TEXT NOT NULL,  -- typed, file or recording
    file_name TEXT NOT NULL,
    speaker TEXT,
    gem TEXT,
    composite INTEGER,
    maximum INTEGER,
    unconfirmed INTEGER,
    heard TEXT,  -- JSON: whose words would be scored
    draft TEXT,  -- JSON: a recording's lines
    scores TEXT  -- JSON, as for one retelling in a file of scores
);
CREATE INDEX assessments_by_patient ON assessments (patient);

-- The transcript or the recording as it was given. A live recording comes in many parts.
CREATE TABLE parts (
    assessment INTEGER NOT NULL REFERENCES assessments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (assessment, number)
);

CREATE TABLE sounds (
    assessment INTEGER PRIMARY KEY REFERENCES assessments ON DELETE CASCADE,
    samples BLOB NOT NULL  -- 16 bits, one channel, 16 kHz
);
