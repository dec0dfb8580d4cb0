// Confirming and correcting the scores of the retelling that is on screen.

const MARKS = ["accurate", "inaccurate", "absent"];
const DETAILS = ["patient", "date", "rater", "duration"];

// The id of the concept whose evidence is being chosen.
let choosingEvidenceFor = null;

function changeScore(concept, changes) {
  remember(state.selected);
  const retelling = selectedRetelling();
  retelling.scores[concept.id] = { ...scoreOf(retelling, concept), ...changes };
  draw();
}

/** Confirm a code. Marks that contradict it are set to fit, or cleared where they can't be known. */
function chooseCode(concept, code) {
  let elements = marksOf(scoreOf(selectedRetelling(), concept), concept);
  if (!allowsCode(elements, code) || code === "AC" || code === "AB") {
    const mark = { AC: "accurate", AB: "absent" }[code] ?? null;
    elements = elements.map((element) => withMark(element, mark));
  }
  changeScore(concept, { code, elements, confirmed: true, codedFor: wordingOf(concept) });
}

function chooseMark(concept, place, mark) {
  const elements = [...marksOf(scoreOf(selectedRetelling(), concept), concept)];
  elements[place] = withMark(elements[place], mark);
  const code = codeFor(elements);
  if (code) return changeScore(concept, { code, elements, confirmed: true, codedFor: wordingOf(concept) });
  const stillHolds = allowsCode(elements, scoreOf(selectedRetelling(), concept).code);
  changeScore(concept, stillHolds ? { elements } : { elements, code: null, confirmed: false });
}

const withMark = (element, mark) => ({ ...element, mark, words: mark === "absent" ? null : element.words });

function toggleEvidence(concept, utterance) {
  const score = scoreOf(selectedRetelling(), concept);
  const others = score.utterances.filter((place) => place !== utterance);
  const wasEvidence = others.length < score.utterances.length;
  const utterances = wasEvidence ? others : [...others, utterance].sort((first, second) => first - second);
  // The words that earned a mark may have stood in the utterance that is taken away.
  const elements = score.elements.map((element) => (wasEvidence ? { ...element, words: null } : element));
  changeScore(concept, { utterances, elements });
}

function changeDetail(name) {
  const field = byId(name);
  remember(state.selected, field);
  selectedRetelling()[name] = name === "duration" ? secondsIn(field.value) : field.value;
  draw(field);
  if (field.value.trim() && selectedRetelling()[name] === null) field.setCustomValidity("No duration");
}

/** Read "125", "2:05" or "0:02:05", as `--duration` does. Anything else is null. */
function secondsIn(text) {
  if (!/^\s*\d+(:[0-5]\d){0,2}([.,]\d+)?\s*$/.test(text)) return null;
  return text.replace(",", ".").split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0) || null;
}

function goToConcept(concept) {
  const card = byId("scores").children[state.concepts.indexOf(concept)];
  card.scrollIntoView({ block: "center" });
  (card.querySelector("[aria-pressed=true]") ?? card.querySelector("[aria-pressed]")).focus();
}

function goToNext(current = null) {
  const queue = reviewQueue(selectedRetelling());
  if (queue.length) goToConcept(queue[(queue.indexOf(current) + 1) % queue.length]);
}

function showEvidence(score) {
  const lines = [...byId("transcript").children];
  const evidence = isAttempt(score) ? score.utterances : [];
  lines.forEach((line, place) => line.classList.toggle("evidence", evidence.includes(place)));
  reveal(byId("transcript-pane"), lines[evidence[0]]);
}

function markField(concept, number, element, place) {
  const choices = MARKS.map((mark) => new Option(mark, mark, false, mark === element.mark));
  const field = make("select", {
    ariaLabel: `Mark of element ${place + 1} of concept ${number}: ${element.text}`,
    className: element.mark ?? "",
    autocomplete: "off",
    onchange: () => chooseMark(concept, place, field.value),
  }, ...(element.mark ? [] : [new Option("not marked", "", false, true)]), ...choices);
  const words = element.words ? make("span", { className: "note" }, `scored as “${element.words}”`) : "";
  return make("label", {}, element.text, field, words);
}

function evidencePicker(concept, number, score) {
  const choices = selectedRetelling().utterances.map((utterance, place) => {
    const tick = make("input", {
      type: "checkbox",
      checked: score.utterances.includes(place),
      ariaLabel: `Utterance ${place + 1} as evidence for concept ${number}`,
      onchange: () => toggleEvidence(concept, place),
    });
    return make("label", {}, tick, ` ${place + 1}. `, ...spokenWords(utterance));
  });
  return make("div", { className: "picker" }, ...choices);
}

function codeLine(concept, number, score) {
  const codes = data.codes.map(({ code, meaning }) =>
    button(code, `${code} for concept ${number}: ${meaning}`, () => chooseCode(concept, code), {
      ariaPressed: String(code === score.code),
    }));
  const isChoosing = choosingEvidenceFor === concept.id;
  const togglePicker = () => {
    choosingEvidenceFor = isChoosing ? null : concept.id;
    draw();
  };
  const evidence = button("Evidence", `Evidence of concept ${number}`, togglePicker, {
    ariaExpanded: String(isChoosing),
    disabled: !isAttempt(score) || !selectedRetelling().utterances.length,
  });
  const status = make("span", { className: "note status" }, statusOf(score));
  return make("div", { className: "line" }, ...codes, evidence, status);
}

function scoreCard(concept, place) {
  const retelling = selectedRetelling();
  const score = scoreOf(retelling, concept);
  const number = place + 1;
  const doubt = needsRecheck(score, concept) ? "reworded since it was coded" : "review first";
  const flag = isDoubtful(retelling, concept) ? make("span", { className: "flag" }, doubt) : "";
  const evidence = evidenceOf(retelling, score);
  const marks = marksOf(score, concept).map((element, at) => markField(concept, number, element, at));
  const card = make("li", {},
    make("p", { className: "statement" }, `${number}. ${concept.text} `, flag),
    isAttempt(score) ? make("p", {}, ...(evidence.length ? ["Said: ", ...evidence] : ["No evidence is chosen."])) : "",
    make("div", { className: "marks" }, ...marks),
    codeLine(concept, number, score),
    choosingEvidenceFor === concept.id && isAttempt(score) ? evidencePicker(concept, number, score) : "",
  );
  card.classList.toggle("confirmed", isSettled(score, concept));
  card.classList.toggle("doubtful", Boolean(flag));
  card.addEventListener("focusin", () => showEvidence(score));
  card.addEventListener("mouseenter", () => showEvidence(score));
  card.addEventListener("keydown", (event) => onScoreKey(event, concept));
  return card;
}

function onScoreKey(event, concept) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const code = data.codes[Number(event.key) - 1]?.code;
  if (code) chooseCode(concept, code);
  else if (event.key.toLowerCase() === "n") goToNext(concept);
  else return;
  event.preventDefault();
}

function titleOf(retelling) {
  const source = retelling.speaker ? `${retelling.name} (${retelling.speaker})` : retelling.name;
  return retelling.patient ? `${retelling.patient}: ${source}` : source;
}

function drawReviewFirst(retelling) {
  const doubtful = reviewQueue(retelling).filter((concept) => isDoubtful(retelling, concept));
  const links = doubtful.map((concept) => {
    const number = state.concepts.indexOf(concept) + 1;
    return button(String(number), `Review number ${number}`, () => goToConcept(concept));
  });
  byId("review-first").hidden = !links.length;
  byId("review-first").replaceChildren("Least certain, to review first:", ...links);
}

function drawScores(fieldInUse) {
  const retelling = selectedRetelling();
  byId("scoring").hidden = !retelling;
  if (!retelling) return;

  byId("retelling").replaceChildren(...state.retellings.map((each) => new Option(titleOf(each))));
  byId("retelling").selectedIndex = state.selected;
  for (const name of DETAILS) {
    if (byId(name) !== fieldInUse) byId(name).value = retelling[name] ?? "";
    byId(name).setCustomValidity("");
  }

  const { composite } = measuresOf(retelling);
  const unsettled = countUnsettled(retelling);
  const total = composite === null ? "No composite yet" : `Composite ${composite} of ${maximumComposite()}`;
  byId("composite").textContent = `${total}; ${unsettled ? `${unsettled} to confirm` : "all confirmed"}`;
  byId("measures").replaceChildren(...measureEntries(retelling));
  byId("next").disabled = !unsettled;
  byId("undo-scores").disabled = !historyOf(state.selected).length;
  byId("transcript-warnings").hidden = !retelling.warnings.length;
  byId("transcript-warnings").replaceChildren(...retelling.warnings.map((warning) => make("li", {}, warning)));
  drawReviewFirst(retelling);

  const lines = retelling.utterances.map((utterance) => make("li", {}, ...spokenWords(utterance)));
  byId("transcript").replaceChildren(...(lines.length ? lines : ["No words were said, or the transcript was not saved with these scores."]));
  const pickerScroll = document.querySelector(".picker")?.scrollTop ?? 0;
  byId("scores").replaceChildren(...state.concepts.map(scoreCard));
  document.querySelector(".picker")?.scrollTo(0, pickerScroll);
}
