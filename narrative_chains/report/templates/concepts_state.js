// The page's one state, and its history. All that is shown, printed or exported is drawn from it.
//
// state.concepts    the checklist: {id, text, support, source, elements, alternatives}
// state.retellings  {name, speaker, patient, date, rater, duration, utterances, warnings,
//                    provenance, discourse, coreWords, scores}, where
//                    `scores` has a score for a concept's id
// state.selected    the place of the retelling that is on screen
//
// Scores are kept apart from the checklist, so no edit of a concept can destroy one.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

const CHECKLIST = "checklist";
const MOST_STEPS_TO_UNDO = 30; // of each part, so that a study fits the browser's storage
// The measures that nothing in the page can change.
const OF_THE_TRANSCRIPT = ["words", "utterance_length", "mattr", "core_lexicon"];
const NOT_SCORED = Object.freeze({
  code: null, suggested: null, confirmed: false, certainty: null, probability: null,
  elements: [], utterances: [], quoted: null, codedFor: null,
});

let state = stateFrom(data.checklist.concepts, data.scores);
// Earlier values for Undo: a list for the checklist, and one for each retelling's place.
let histories = new Map();
let fieldBeingTyped = null;

const selectedRetelling = () => state.retellings[state.selected];
const scoreOf = (retelling, concept) => retelling.scores[concept.id] ?? NOT_SCORED;

/** Build a state from concepts and scores in the layouts of their JSON files. */
function stateFrom(savedConcepts, savedScores) {
  const concepts = savedConcepts.map((concept, id) => ({
    ...concept,
    id,
    alternatives: concept.elements.map((_, place) => concept.alternatives[place] ?? []),
  }));
  const retellings = savedScores.map((saved) => retellingFrom(saved, concepts));
  return { concepts, retellings, selected: 0, nextId: concepts.length };
}

function retellingFrom(saved, concepts) {
  const utterances = saved.utterances ?? [];
  const placesOf = (score) => (score.utterances?.length ? score.utterances : [score.utterance]);
  const scores = saved.concepts.map((score, place) => ({
    code: score.code,
    suggested: score.suggested ?? (score.status === undefined ? score.code : null),
    confirmed: ["confirmed", "corrected"].includes(score.status),
    certainty: score.certainty ?? null,
    probability: score.probability ?? null,
    elements: score.elements ?? [],
    utterances: placesOf(score).filter((at) => utterances[at] !== undefined),
    // Some files quote their evidence, and hold no transcript.
    quoted: utterances.length ? null : score.evidence ?? null,
    codedFor: score.recheck ? "" : wordingOf(concepts[place]),
  }));
  return {
    name: saved.retelling,
    speaker: saved.speaker ?? null,
    patient: saved.patient ?? "",
    date: saved.date ?? "",
    rater: saved.rater ?? "",
    duration: saved.duration ?? null,
    warnings: saved.warnings ?? [],
    provenance: saved.provenance ?? null,
    discourse: Object.fromEntries(OF_THE_TRANSCRIPT.map((name) => [name, saved[name] ?? null])),
    coreWords: saved.core_words ?? {},
    utterances,
    scores: Object.fromEntries(scores.map((score, place) => [concepts[place].id, score])),
  };
}

/** What a code depends on: a concept's words, whatever their case, spacing and punctuation. */
function wordingOf(concept) {
  const parts = [concept.text, ...concept.elements, ...concept.alternatives.flat()];
  return parts.map((part) => part.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(" ")).join("|");
}

const needsRecheck = (score, concept) => Boolean(score.code) && score.codedFor !== wordingOf(concept);
const isSettled = (score, concept) => score.confirmed && !needsRecheck(score, concept);

/** The marks of a concept's present elements. One that is new since the scoring has none. */
function marksOf(score, concept) {
  // Elements that the scorer took from the concept's words go with those words.
  if (!concept.elements.length) return needsRecheck(score, concept) ? [] : score.elements;
  return concept.elements.map((text, place) => {
    const candidates = [score.elements[place], ...score.elements];
    return candidates.find((element) => element?.text === text) ?? { text, mark: null, words: null };
  });
}

const historyOf = (part) => histories.get(part) ?? [];

/** Note how the checklist or a retelling stands. All that is typed into a field is one step. */
function remember(part, field = null) {
  if (!field || field !== fieldBeingTyped) {
    const now = structuredClone(part === CHECKLIST ? state.concepts : state.retellings[part]);
    histories.set(part, [...historyOf(part), now].slice(-MOST_STEPS_TO_UNDO));
  }
  fieldBeingTyped = field;
}

function undo(part) {
  const earlier = historyOf(part).pop();
  if (part === CHECKLIST) state.concepts = earlier;
  else state.retellings[part] = earlier;
  fieldBeingTyped = null;
}
