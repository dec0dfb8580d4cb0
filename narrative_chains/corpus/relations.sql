-- What flattens a table of documents into relations. `doc` is a document's position in the store,
-- and `event` an event's position in its document. A relation has those fields that were read.

CREATE TYPE gender AS ENUM ('female', 'male');
CREATE TYPE role AS ENUM ('subject', 'object', 'dative', 'prepositional');
CREATE TYPE side AS ENUM ('does', 'undergoes');

-- One number for a document and a position or entity in it, which sorts as the two do.
CREATE MACRO in_store(doc, position) AS doc::BIGINT * 4294967296 + position;

CREATE MACRO verb_label(verb, negated) AS CASE WHEN negated THEN 'not ' || verb ELSE verb END;

CREATE MACRO events_of(source) AS TABLE
SELECT doc, event::INTEGER AS event, fields.* FROM (
    SELECT doc, unnest(range(len(events))) AS event, unnest(events) AS fields
    FROM query_table(source)
);

-- A row for each participant of the events in a table. One who washes himself has nothing done to
-- him, and nor has one who is only named after a preposition: these have no `side`.
CREATE MACRO participants_of(source) AS TABLE
WITH acted_on AS (
    SELECT *, 'object'::role AS role, unnest(objects) AS mention FROM query_table(source)
    UNION ALL
    SELECT *, if(preposition IS NULL, 'dative', 'prepositional')::role, iobject
    FROM query_table(source) WHERE iobject IS NOT NULL
), everyone AS (
    SELECT *, 'subject'::role AS role, unnest(subjects) AS mention, 'does'::side AS side
    FROM query_table(source)
    UNION ALL
    SELECT *, CASE
        WHEN role != 'prepositional'
            AND NOT list_contains([subject.entity FOR subject IN subjects], mention.entity)
        THEN 'undergoes'::side END
    FROM acted_on
)
SELECT doc, event, verb, negated, real, role, side, len(objects) > 0 AS has_object, mention.*
FROM everyone;

CREATE MACRO quotes_of(source) AS TABLE
SELECT doc, quote::INTEGER AS quote, fields.* FROM (
    SELECT doc, unnest(range(len(quotes))) AS quote, unnest(quotes) AS fields
    FROM query_table(source)
);

CREATE MACRO chains_of(source) AS TABLE
SELECT doc, fields.* FROM (SELECT doc, unnest(chains) AS fields FROM query_table(source));

CREATE MACRO characters_of(source) AS TABLE
SELECT doc, fields.* FROM (SELECT doc, unnest(characters) AS fields FROM query_table(source));

-- What stands in for the characters in a store of format 1.
CREATE MACRO protagonists_of(source) AS TABLE
SELECT doc, protagonist AS entity, name, []::VARCHAR[] AS other_names, true AS is_person,
    NULL::INTEGER AS mention_count, NULL::VARCHAR AS gender
FROM (SELECT doc, unnest(chains, max_depth := 2) FROM query_table(source));
