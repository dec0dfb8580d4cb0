// Editing the checklist beside its story.

// Offsets count code points, as Python does, and JavaScript's strings do not.
const storyLetters = Array.from(data.checklist.story ?? "");
const storyPart = (start, end) => storyLetters.slice(start, end).join("");
const tickedIds = new Set();

const tickedConcepts = () => state.concepts.filter((concept) => tickedIds.has(concept.id));
const parted = (text, separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);

function newConcept(properties = {}) {
  const blank = { text: "", support: null, source: null, elements: [], alternatives: [] };
  return { ...blank, ...properties, id: state.nextId++ };
}

/** Make one undoable change to the list, and put the keyboard on the control of that name. */
function changeChecklist(action, controlName) {
  remember(CHECKLIST);
  action();
  draw();
  controlNamed(controlName)?.focus();
}

function whenTyped(field, action) {
  field.oninput = () => {
    remember(CHECKLIST, field);
    action(field.value);
    draw(field);
  };
  return field;
}

function addConcept() {
  changeChecklist(() => state.concepts.push(newConcept()), `Concept ${state.concepts.length + 1}`);
}

function deleteConcept(place) {
  const neighbour = Math.min(place + 1, state.concepts.length - 1);
  changeChecklist(() => state.concepts.splice(place, 1), `Concept ${neighbour}`);
}

function moveConcept(place, step) {
  const number = place + step + 1;
  const isAtEnd = number === 1 || number === state.concepts.length;
  const control = isAtEnd ? `Concept ${number}` : `Move ${step < 0 ? "up" : "down"} concept ${number}`;
  changeChecklist(() => {
    const [moved] = state.concepts.splice(place, 1);
    state.concepts.splice(place + step, 0, moved);
  }, control);
}

/** The merged concept is a new one, and has no code yet. Undo brings back its parts' codes. */
function mergeTicked() {
  const parts = tickedConcepts();
  const place = state.concepts.indexOf(parts[0]);
  const supports = parts.map(({ support }) => support).filter((support) => support !== null);
  const sources = parts.map(({ source }) => source).filter(Boolean);
  const start = Math.min(...sources.map((source) => source.start));
  const end = Math.max(...sources.map((source) => source.end));
  const elements = [...new Set(parts.flatMap((part) => part.elements))];
  const alternativesOf = (element) =>
    [...new Set(parts.flatMap((part) => part.alternatives[part.elements.indexOf(element)] ?? []))];
  const merged = newConcept({
    text: parts.map((part) => part.text).join(" "),
    support: supports.length ? Math.max(...supports) : null,
    source: sources.length ? { text: storyPart(start, end), start, end } : null,
    elements,
    alternatives: elements.map(alternativesOf),
  });
  tickedIds.clear();
  changeChecklist(() => {
    state.concepts = state.concepts.filter((concept) => !parts.includes(concept));
    state.concepts.splice(place, 0, merged);
  }, `Concept ${place + 1}`);
}

/** Read a list of wordings as a checklist's cell is read: commas part it, unless " / " does. */
const wordingsIn = (text) => parted(text, /\s\/(\s|$)/.test(text) ? /\s\/(?:\s|$)|\|/ : /[;,/|]/);
const wordingsAsText = (wordings) =>
  wordings.join(" / ") + (wordings.length === 1 && /[;,/]/.test(wordings[0]) ? " /" : "");

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const ARTICLES = ["a", "an", "the"];
const NEGATIONS = ["no", "not", "never", "t"];

/** Alternatives stay with an element that keeps its words, or is the only one to be retyped. */
function setElements(concept, elements, before) {
  const gone = before.elements.filter((element) => !elements.includes(element));
  const added = elements.filter((element) => !before.elements.includes(element));
  const sharesWord = (one, other) => wordsIn(one).some((word) => !ARTICLES.includes(word) && wordsIn(other).includes(word));
  const earlierFormOf = (element, place) => {
    if (before.elements.includes(element)) return element;
    const alike = gone.filter((old) => sharesWord(old, element));
    const isOnlyHeir = alike.length === 1 && added.filter((other) => sharesWord(alike[0], other)).length === 1;
    if (isOnlyHeir) return alike[0];
    return gone.length === 1 && added.length === 1 && before.elements[place] === gone[0] ? gone[0] : null;
  };
  concept.alternatives = elements.map((element, place) =>
    before.alternatives[before.elements.indexOf(earlierFormOf(element, place))] ?? []);
  concept.elements = elements;
}

/** Reword a concept. A change within an element goes into it; after a wider one, none can stay. */
function setText(concept, text, before) {
  Object.assign(concept, { text, elements: before.elements, alternatives: before.alternatives });
  const [oldWords, newWords] = [wordsIn(before.text), wordsIn(text)];
  const isStale = (element) => wordsIn(element).some((word) => oldWords.includes(word) && !newWords.includes(word));
  const isDenied = NEGATIONS.some((word) => newWords.includes(word) && !oldWords.includes(word));
  if (!before.elements.some(isStale) && !isDenied) return;

  for (const [place, element] of before.elements.entries()) {
    const start = before.text.toLowerCase().indexOf(element.toLowerCase());
    const [head, tail] = [before.text.slice(0, start), before.text.slice(start + element.length)];
    const reworded = text.slice(head.length, text.length - tail.length).trim();
    if (start >= 0 && reworded && text.startsWith(head) && text.endsWith(tail)) {
      concept.elements = before.elements.with(place, reworded);
      concept.alternatives = before.alternatives.with(place, []);
      return;
    }
  }
  Object.assign(concept, { elements: [], alternatives: [] });
}

function alternativeFields(concept, number) {
  return concept.elements.map((element, place) => {
    const name = `Alternatives for element ${place + 1} of concept ${number}`;
    const field = textField("input", name, wordingsAsText(concept.alternatives[place]), {
      type: "text",
      placeholder: "other wordings, parted by /",
    });
    whenTyped(field, (typed) => (concept.alternatives[place] = wordingsIn(typed)));
    return make("label", {}, make("span", {}, `${element}, or`), field);
  });
}

function conceptCard(concept, place) {
  const number = place + 1;
  const text = textField("textarea", `Concept ${number}`, concept.text, { rows: 1 });
  const alternatives = make("div", { className: "alternatives" }, ...alternativeFields(concept, number));
  const elements = textField("input", `Essential elements of concept ${number}`, concept.elements.join(" | "), {
    type: "text",
    placeholder: "From the wording, or type a | b | c",
  });
  // Compared with the concept as it stood before this typing, half-typed words lose nothing.
  const beforeTyping = () => structuredClone(historyOf(CHECKLIST).at(-1).find(({ id }) => id === concept.id));
  whenTyped(elements, (typed) => {
    setElements(concept, parted(typed, "|"), beforeTyping());
    alternatives.replaceChildren(...alternativeFields(concept, number));
  });
  whenTyped(text, (typed) => {
    setText(concept, typed, beforeTyping());
    elements.value = concept.elements.join(" | ");
    alternatives.replaceChildren(...alternativeFields(concept, number));
  });

  const tick = make("input", { type: "checkbox", checked: tickedIds.has(concept.id), ariaLabel: `Tick concept ${number}` });
  tick.onchange = () => {
    if (tick.checked) tickedIds.add(concept.id);
    else tickedIds.delete(concept.id);
    draw(tick);
  };
  const card = make("li", {},
    make("div", { className: "line" }, make("label", {}, tick, ` ${number}.`), text),
    make("div", { className: "line" },
      elements,
      make("span", { className: "note" }, concept.support === null ? "" : `support ${concept.support.toFixed(2)}`),
      button("↑", `Move up concept ${number}`, () => moveConcept(place, -1), { disabled: place === 0 }),
      button("↓", `Move down concept ${number}`, () => moveConcept(place, 1), { disabled: number === state.concepts.length }),
      button("✕", `Delete concept ${number}`, () => deleteConcept(place)),
    ),
    alternatives,
  );
  card.addEventListener("focusin", () => (concept.sources && !storyLetters.length ? drawSources(concept) : drawStory(concept.source)));
  return card;
}

function drawSources({ sources }) {
  const said = sources.map(({ retelling, text }) => make("p", {}, `${text} `, make("span", { className: "note" }, retelling)));
  byId("story").replaceChildren(...said);
}

function drawStory(source) {
  const pane = byId("story");
  const isDerived = state.concepts.some(({ sources }) => sources);
  const hint = isDerived ? "Choose a concept to see how the speakers said it." : "To see the story here, name it with --story.";
  if (!storyLetters.length) return pane.replaceChildren(hint);
  if (!source) return pane.replaceChildren(data.checklist.story);
  const mark = make("mark", {}, storyPart(source.start, source.end));
  pane.replaceChildren(storyPart(0, source.start), mark, storyPart(source.end));
  reveal(pane, mark);
}

function drawChecklist(fieldInUse) {
  if (!byId("concepts").contains(fieldInUse)) {
    byId("concepts").replaceChildren(...state.concepts.map(conceptCard));
  }
  byId("size").textContent = `${state.concepts.length} concepts, ${countWords(state.concepts)} words`;
  byId("merge").disabled = tickedConcepts().length < 2;
  byId("undo-checklist").disabled = !historyOf(CHECKLIST).length;
}
