// The files that the page hands out. They have the layouts of the command line's files.

const asJson = (value) => JSON.stringify(value, null, 2);

// Marked as UTF-8 for spreadsheets, and with no cell that would run as a formula.
function asCsv(rows) {
  const cell = (value) => {
    const text = String(value ?? "");
    return `"${(/^\s*[=+\-@]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
  };
  const table = [Object.keys(rows[0]), ...rows.map(Object.values)];
  return "\ufeff" + table.map((row) => row.map(cell).join(",") + "\r\n").join("");
}

function savedChecklist() {
  const concepts = state.concepts.map(({ text, support, source, elements, alternatives, sources }) => (
    { text, support, source, elements, alternatives, sources }
  ));
  return { ...data.checklist, words: countWords(concepts), concepts };
}

function checklistRows() {
  return state.concepts.map((concept, place) => ({
    number: place + 1,
    text: concept.text,
    elements: concept.elements.join(" | "),
    support: concept.support,
    source: concept.source?.text ?? concept.sources?.map(({ retelling, text }) => `${retelling}: ${text}`).join("\n"),
    generator: data.checklist.generator,
    alternatives: concept.alternatives.flat().length
      ? concept.alternatives.map((wordings) => wordingsAsText(wordings)).join(" | ")
      : "",
  }));
}

function savedConceptScore(retelling, concept) {
  const score = scoreOf(retelling, concept);
  const elements = marksOf(score, concept);
  const utterances = isAttempt(score) ? score.utterances : [];
  const quoted = isAttempt(score) ? score.quoted : null;
  const isFaulty = ({ mark }) => isAttempt(score) && ["inaccurate", "absent"].includes(mark);
  return {
    text: concept.text,
    present: score.code ? isAttempt(score) : null,
    code: score.code,
    points: codeNamed(score.code)?.points ?? null,
    evidence: utterances.map((place) => retelling.utterances[place]).join(" ") || quoted,
    utterance: utterances[0] ?? null,
    unmatched: elements.filter(isFaulty).map(({ text }) => text),
    probability: score.probability,
    elements,
    utterances,
    certainty: score.certainty,
    status: statusOf(score),
    suggested: score.suggested,
    recheck: needsRecheck(score, concept),
    review_first: isDoubtful(retelling, concept),
  };
}

function savedScores() {
  return state.retellings.map((retelling) => {
    const measures = measuresOf(retelling);
    const entries = Object.entries(measures);
    return {
      retelling: retelling.name,
      speaker: retelling.speaker,
      patient: retelling.patient || null,
      date: retelling.date || null,
      rater: retelling.rater || null,
      duration: retelling.duration,
      maximum: maximumComposite(),
      ...Object.fromEntries(entries.filter(([name]) => !codeNamed(name))),
      counts: Object.fromEntries(entries.filter(([name]) => codeNamed(name))),
      core_words: retelling.coreWords,
      percentiles: percentilesOf(measures),
      concepts: state.concepts.map((concept) => savedConceptScore(retelling, concept)),
      utterances: retelling.utterances,
      warnings: retelling.warnings,
      caution: data.caution,
      provenance: retelling.provenance,
    };
  });
}

function scoreRows() {
  return savedScores().flatMap(({ retelling, composite, concepts, ...details }) => concepts.map((score, place) => {
    const marked = (wanted) =>
      score.elements.filter(({ mark }) => mark === wanted).map(({ text }) => text).join(" | ");
    return {
      retelling,
      number: place + 1,
      concept: score.text,
      code: score.code,
      points: score.points,
      evidence: score.evidence,
      status: score.status,
      composite,
      accurate: marked("accurate"),
      inaccurate: marked("inaccurate"),
      absent: marked("absent"),
      unmarked: marked(null),
      utterances: score.utterances.map((utterance) => utterance + 1).join(" "),
      certainty: score.certainty,
      recheck: score.recheck ? "yes" : null,
      ...Object.fromEntries(DETAILS.map((name) => [name, details[name]])),
    };
  }));
}

function summaryRows() {
  return state.retellings.map((retelling) => {
    const { name, speaker, patient, date, rater, duration } = retelling;
    const measures = measuresOf(retelling);
    const percentiles = Object.entries(percentilesOf(measures));
    return {
      retelling: name, speaker, patient, date, rater, duration,
      maximum: maximumComposite(),
      ...measures,
      ...Object.fromEntries(percentiles.map(([measure, value]) => [`${measure}_percentile`, value])),
      unconfirmed: countUnsettled(retelling),
      notes: retelling.warnings.join(" "),
    };
  });
}

/** This page with the present state as its data. It gets a new id, as it is a page of its own. */
function savedPage() {
  const contents = {
    ...data,
    id: `${Date.now()}-${Math.random()}`,
    checklist: savedChecklist(),
    scores: savedScores(),
    norms: normsApply() ? data.norms : null,
  };
  const page = document.documentElement.cloneNode(true);
  page.querySelector("#data").textContent = JSON.stringify(contents).replaceAll("<", "\\u003c");
  return "<!doctype html>\n" + page.outerHTML;
}

function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
