// Opening saved scores in a page that may have other patients and other edits.

/** Return the retellings in a file of scores, or null if it is no such file. */
function scoresInFile(content) {
  let saved;
  try {
    saved = JSON.parse(content);
  } catch {
    return null;
  }
  if (!Array.isArray(saved) || !saved.length || !saved.every(isSavedRetelling)) return null;
  const texts = (retelling) => asJson(retelling.concepts.map(({ text }) => text));
  return saved.every((retelling) => texts(retelling) === texts(saved[0])) ? saved : null;
}

function isSavedRetelling(saved) {
  const isText = (value) => typeof value === "string";
  const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);
  const isScore = (score) => isText(score?.text)
    && (score.code === null || Boolean(codeNamed(score.code)))
    && isListOf(score.elements ?? [], (element) => isText(element?.text))
    && isListOf(score.utterances ?? [], (place) => isText(saved.utterances?.[place]));
  return isText(saved?.retelling) && isListOf(saved.utterances ?? [], isText)
    && isListOf(saved.warnings ?? [], isText) && isListOf(saved.concepts, isScore);
}

/** The concepts of saved scores, with the ids, sources and alternatives that the page has for them. */
function conceptsOfScores(scores) {
  const unclaimed = [...state.concepts];
  const claim = (concept) => unclaimed.splice(unclaimed.indexOf(concept), 1)[0];
  const alike = scores.map(({ text }) => {
    const concept = unclaimed.find((candidate) => candidate.text === text);
    return concept && claim(concept);
  });
  return scores.map(({ text, elements: marks = [] }, place) => {
    const isReworded = scores.length === state.concepts.length && unclaimed.includes(state.concepts[place]);
    const known = alike[place] ?? (isReworded ? claim(state.concepts[place]) : newConcept());
    const elements = marks.map((mark) => mark.text);
    // A concept without elements of its own is marked on those that the scorer took from its words.
    const isUnchanged = (retelling) =>
      asJson(marksOf(scoreOf(retelling, known), known).map((mark) => mark.text)) === asJson(elements);
    if (alike[place] && (!elements.length || state.retellings.some(isUnchanged))) return known;
    const alternatives = elements.map((element) => known.alternatives[known.elements.indexOf(element)] ?? []);
    return { ...known, text, elements, alternatives };
  });
}

/** Take in saved scores, so that Undo can take them back. Patients who are not among them stay. */
function mergeScores(saved) {
  const concepts = conceptsOfScores(saved[0].concepts);
  if (asJson(concepts) !== asJson(state.concepts)) remember(CHECKLIST);
  state.concepts = concepts;
  const places = [];
  for (const entry of saved) {
    const opened = retellingFrom(entry, concepts);
    const place = state.retellings.findIndex((retelling, at) => !places.includes(at) && isSameRetelling(retelling, opened));
    if (place < 0) {
      places.push(state.retellings.push(opened) - 1);
      histories.set(places.at(-1), []);
      continue;
    }
    remember(place);
    const { scores, discourse, coreWords } = state.retellings[place];
    if (opened.discourse.words === null) Object.assign(opened, { discourse, coreWords });
    state.retellings[place] = { ...opened, scores: { ...scores, ...opened.scores } };
    places.push(place);
  }
  state.selected = places[0];
}

function isSameRetelling(one, other) {
  const fileOf = ({ name }) => name.split(/[\\/]/).at(-1);
  if (!one.utterances.length || !other.utterances.length) return one.name === other.name;
  return fileOf(one) === fileOf(other) && asJson(one.utterances) === asJson(other.utterances);
}
