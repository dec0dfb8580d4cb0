// What follows from a retelling's codes. scoring/results.py computes the same; a test compares them.

const codeNamed = (name) => data.codes.find(({ code }) => code === name);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isAttempt = (score) => Boolean(score.code) && score.code !== "AB";
const countWords = (concepts) => sum(concepts.map(({ text }) => text.match(/\S+/g)?.length ?? 0));

function rounded(value, decimals) {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

/** The code that follows from elements' marks, or null while one is unmarked. */
function codeFor(elements) {
  const marks = elements.map(({ mark }) => mark);
  if (!marks.length || marks.includes(null)) return null;
  if (marks.every((mark) => mark === "absent")) return "AB";
  if (marks.includes("inaccurate")) return marks.includes("absent") ? "II" : "IC";
  return marks.includes("absent") ? "AI" : "AC";
}

/** Whether the marks give this code, or still can once all elements are marked. */
function allowsCode(elements, code) {
  const open = elements.findIndex(({ mark }) => !mark);
  if (open < 0) return !elements.length || codeFor(elements) === code;
  // Two open elements can give every code, so further ones change nothing.
  const others = [...elements.filter(({ mark }) => mark), ...elements.filter(({ mark }) => !mark).slice(1, 2)];
  return MARKS.some((mark) => allowsCode([...others, { mark }], code));
}

function statusOf(score) {
  if (!score.code) return "not scored";
  if (!score.confirmed) return "suggested";
  return score.suggested && score.suggested !== score.code ? "corrected" : "confirmed";
}

/** The share of pairs of attempted concepts that were told in the checklist's order. */
function orderOf(scores) {
  const located = scores.filter((score) => isAttempt(score) && score.utterances.length);
  const places = located.map((score) => Math.min(...score.utterances));
  const steps = places.flatMap((place, at) => places.slice(at + 1).map((later) => later - place));
  const decided = steps.filter((step) => step !== 0);
  return decided.length ? rounded(decided.filter((step) => step > 0).length / decided.length, 3) : null;
}

/** A retelling's measures. A concept without a code leaves the totals unknown, rather than lower. */
function measuresOf(retelling) {
  const scores = state.concepts.map((concept) => scoreOf(retelling, concept));
  const count = (code) => scores.filter((score) => score.code === code).length;
  const attempts = scores.filter(isAttempt).length;
  const perMinute = (number) => (retelling.duration ? rounded(60 * number / retelling.duration, 2) : null);
  const measures = {
    composite: sum(data.codes.map(({ code, points }) => points * count(code))),
    kong_composite: sum(data.codes.map(({ code, kong_points }) => kong_points * count(code))),
    ...Object.fromEntries(data.codes.map(({ code }) => [code, count(code)])),
    attempts,
    concepts_per_minute: perMinute(attempts),
    ac_per_minute: perMinute(count("AC")),
    order: orderOf(scores),
  };
  if (scores.some((score) => !score.code)) {
    for (const name of Object.keys(measures)) if (!codeNamed(name)) measures[name] = null;
  }
  const { words, ...others } = retelling.discourse;
  return { ...measures, words, words_per_minute: words === null ? null : perMinute(words), ...others };
}

const maximumComposite = () => codeNamed("AC").points * state.concepts.length;

/** Whether the concepts are still those for which the reference table was given. */
function normsApply() {
  const wordings = (concepts) => concepts.map(({ text }) => text.trim()).sort().join("\n");
  return Boolean(data.norms) && wordings(state.concepts) === wordings(data.checklist.concepts);
}

function percentilesOf(measures) {
  if (!normsApply()) return {};
  return Object.fromEntries(Object.entries(data.norms.scales).map(([name, scale]) => {
    const value = measures[name];
    if (value === null) return [name, null];
    const step = scale.steps.findLast((candidate) => candidate.value <= value);
    if (!step) return [name, scale.below];
    return [name, step.value === value ? step.at : step.above];
  }));
}

const countUnsettled = (retelling) =>
  state.concepts.filter((concept) => !isSettled(scoreOf(retelling, concept), concept)).length;

/** The concepts that still need a clinician's eye, the least certain first. */
function reviewQueue(retelling) {
  return state.concepts
    .filter((concept) => !isSettled(scoreOf(retelling, concept), concept))
    .sort((first, second) => certaintyOf(retelling, first) - certaintyOf(retelling, second));
}

function certaintyOf(retelling, concept) {
  const score = scoreOf(retelling, concept);
  return !score.code || needsRecheck(score, concept) ? 0 : score.certainty ?? 1;
}

const isDoubtful = (retelling, concept) =>
  !isSettled(scoreOf(retelling, concept), concept) && certaintyOf(retelling, concept) < data.doubtful_below;
