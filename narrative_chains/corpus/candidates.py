"""Which events of a block fit each step of a pattern, and how well."""

from collections import defaultdict
from collections.abc import Sequence

from narrative_chains.corpus.database import Database
from narrative_chains.corpus.matching import Candidate
from narrative_chains.corpus.patterns import Pattern, Step, Wanted

# What a hit's score is multiplied by where an event is not quite what was asked for.
_DENIED = 0.5  # "did not open" for "open"
_NOT_REAL = 0.9  # "wanted to open"
_UNNAMED_SUBJECT = 0.8  # "it is forbidden" for (A, forbid, _)
_OTHER_ROLE = 0.7  # with --similar: "the door opened" for (A, open, door)

ByDocument = dict[int, list[Candidate]]


def find_candidates(database: Database, pattern: Pattern, real: bool) -> list[ByDocument]:
    """Return for each step its candidates in the current block, by document and in text order.

    An event is a candidate once for each way of binding the letters. Those that no candidate of
    some other step could go with are left out.
    """
    steps = pattern.steps
    if any(step.verbs is None for step in steps):
        database.keep("with_verb", "FROM events")
    else:
        verbs = [verb for step in steps for verb in step.verbs or ()]
        database.put_weights("verbs", dict.fromkeys(verbs, 1.0))
        database.keep("with_verb", "FROM events WHERE verb IN (SELECT word FROM verbs)")
    database.keep("taking_part", "FROM participants_of(with_verb)")
    for number, step in enumerate(steps):
        _keep_step(database, f"step_{number}", step, pattern.similar, real)
    return [_candidates(database, steps, number) for number in range(len(steps))]


def _keep_step(database: Database, table: str, step: Step, similar: bool, real: bool) -> None:
    """Make a table of `doc`, `event`, `fit`, and an `entity_N` for each wanted participant."""
    fits, entities, joins, conditions = [_event_fit(step, real)], [], [], ["true"]
    if step.verbs is not None:
        database.put_weights("verbs", step.verbs)
        joins.append("JOIN verbs ON verb = verbs.word")
        fits.append("verbs.weight")
    if step.prepositions:
        database.put_weights("prepositions", dict.fromkeys(step.prepositions, 1.0))
        conditions.append("preposition IN (SELECT word FROM prepositions)")
    for index, wanted in enumerate(step.participants):
        name = wanted.name
        source = name.weighing("taking_part") if name else "SELECT *, 1 AS weight FROM taking_part"
        fit = f"({_role_fit(step, wanted, similar)})::DOUBLE * weight"
        may_lack = wanted.is_alone and wanted.role == "subject"
        joins.append(
            f"{'LEFT' if may_lack else ''} JOIN ("
            f"SELECT doc, event, entity, {fit} AS fit FROM ({source}) WHERE {fit} > 0"
            f") AS part_{index} USING (doc, event)"
        )
        fits.append(f"coalesce(part_{index}.fit, {_UNNAMED_SUBJECT})")
        entities.append(f", part_{index}.entity AS entity_{index}")
    database.keep(
        table,
        f"SELECT doc, event, {' * '.join(fits)} AS fit {''.join(entities)} "
        f"FROM with_verb {' '.join(joins)} WHERE {fits[0]} > 0 AND {' AND '.join(conditions)}",
    )


def _event_fit(step: Step, real: bool) -> str:
    if step.negated:
        return "negated::DOUBLE"  # nothing that is denied is real, so that does not count
    if real:
        return f"if(real, if(negated, {_DENIED}, 1), 0)::DOUBLE"
    return f"CASE WHEN negated THEN {_DENIED} WHEN NOT real THEN {_NOT_REAL} ELSE 1 END::DOUBLE"


def _role_fit(step: Step, wanted: Wanted, similar: bool) -> str:
    is_indirect = "role IN ('dative', 'prepositional')"
    if wanted.role != "object":
        return "role = 'subject'" if wanted.role == "subject" else is_indirect
    cases = ["WHEN role = 'object' THEN 1"]
    if not any(other.role == "iobject" for other in step.participants):
        cases.append("WHEN role = 'dative' AND NOT has_object THEN 1")  # "half ihm" is "helped him"
        if similar:
            cases.append(f"WHEN {is_indirect} THEN {_OTHER_ROLE}")
    actor_is_free = all(other.is_alone for other in step.participants if other.role == "subject")
    if similar and wanted.name is not None and actor_is_free:
        cases.append(f"WHEN role = 'subject' AND NOT has_object THEN {_OTHER_ROLE}")
    return f"CASE {' '.join(cases)} ELSE 0 END"


def _candidates(database: Database, steps: Sequence[Step], number: int) -> ByDocument:
    step, joins = steps[number], []
    for other_number, other in enumerate(steps):
        if other_number != number:
            shared = [
                f" AND this.entity_{step.index_of(letter)} = other.entity_{other.index_of(letter)}"
                for letter in sorted(step.letters & other.letters)
            ]
            joins.append(
                f"EXISTS (FROM step_{other_number} AS other "
                f"WHERE this.doc = other.doc{''.join(shared)})"
            )
    rows = database.rows(
        f"FROM step_{number} AS this WHERE {' AND '.join(joins) or 'true'} ORDER BY ALL"
    )
    letters = [wanted.letter for wanted in step.participants]
    candidates: ByDocument = defaultdict(list)
    for document, event, fit, *entities in rows:
        pairs = {
            (letter, entity)
            for letter, entity in zip(letters, entities, strict=True)
            if letter and entity is not None
        }
        bindings = dict(sorted(pairs))
        # Each letter has one entity, and each entity one letter.
        if len(pairs) == len(set(bindings.values())):
            candidates[document].append(Candidate(event, fit, bindings))
    return candidates
