-- What queries share. `doc` is a document's position in the store,
-- and `event` an event's position in its document. A relation has those fields that were read.

CREATE TYPE gender AS ENUM ('female', 'male');
CREATE TYPE role AS ENUM ('subject', 'object', 'dative', 'prepositional');
CREATE TYPE side AS ENUM ('does', 'undergoes');

-- One number for a document and a position or entity in it, which sorts as the two do.
CREATE MACRO in_store(doc, position) AS doc::BIGINT * 4294967296 + position;
CREATE MACRO document_of(number) AS number // 4294967296;

CREATE MACRO verb_label(verb, negated) AS CASE WHEN negated THEN 'not ' || verb ELSE verb END;

-- One who washes himself has nothing done to him. Nearly every event has at most one subject.
CREATE MACRO side_of_object(entity, first_subject, all_subjects) AS
if(entity = first_subject OR list_contains(all_subjects, entity), NULL, 'undergoes')::side;

CREATE MACRO if_several(subjects) AS
CASE WHEN len(subjects) > 1 THEN [subject.entity FOR subject IN subjects] END;

-- A row for each participant of the events in a table. One after a preposition has no `side`.
CREATE MACRO participants_of(source) AS TABLE
SELECT doc, event, verb, negated, real, role, side, has_object, mention.* FROM (
    SELECT doc, event, verb, negated, real, len(objects) > 0 AS has_object,
        'subject'::role AS role, 'does'::side AS side, unnest(subjects) AS mention
    FROM query_table(source)
    UNION ALL
    SELECT doc, event, verb, negated, real, true,
        'object'::role, side_of_object(mention.entity, first_subject, all_subjects), mention
    FROM (
        SELECT doc, event, verb, negated, real, subjects[1].entity AS first_subject,
            if_several(subjects) AS all_subjects, unnest(objects) AS mention
        FROM query_table(source)
    )
    UNION ALL
    SELECT doc, event, verb, negated, real, len(objects) > 0,
        if(preposition IS NULL, 'dative'::role, 'prepositional'::role),
        CASE WHEN preposition IS NULL
            THEN side_of_object(iobject.entity, subjects[1].entity, if_several(subjects)) END,
        iobject
    FROM query_table(source) WHERE iobject IS NOT NULL
);

-- What stands in for the characters in a store of format 1.
CREATE MACRO protagonists_of(source) AS TABLE
SELECT doc, protagonist AS entity, name, []::VARCHAR[] AS other_names, true AS is_person,
    NULL::INTEGER AS mention_count, NULL::VARCHAR AS gender
FROM query_table(source);
