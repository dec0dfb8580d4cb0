// Building elements. Users' text reaches the page only as text nodes and field values.

function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

const button = (label, name, onclick, properties = {}) =>
  make("button", { ariaLabel: name, title: name, onclick, ...properties }, label);

const note = (...children) => make("p", { className: "note" }, ...children);

// Spelling is not checked, since some browsers send the text away for that.
const textField = (tag, name, value, properties = {}) =>
  make(tag, { ariaLabel: name, value, spellcheck: false, autocomplete: "off", ...properties });

const controlNamed = (name) => document.querySelector(`[aria-label="${CSS.escape(name)}"]`);

function reveal(pane, element) {
  if (element) pane.scrollTop = element.offsetTop - pane.clientHeight / 3;
}

/** An utterance, in which a transcriber's targets and codes are set apart from what was said. */
function spokenWords(utterance) {
  return utterance.split(/(\[[:*][^\]]*\])/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const words = piece.replace(/^\[::?\s*/, "[target: ");
    return make("span", { className: "target", title: "The transcriber's note. It was not said." }, words);
  });
}

function evidenceOf(retelling, score) {
  if (!isAttempt(score)) return [];
  if (score.quoted) return spokenWords(score.quoted);
  return score.utterances.flatMap((place) => [`(${place + 1}) `, ...spokenWords(retelling.utterances[place]), " "]);
}

/** A description list's entries, from pairs of a name and a value. */
const entries = (pairs) =>
  pairs.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value)));

/** A retelling's measures as the screen and the sheet show them. */
function measureEntries(retelling) {
  const measures = measuresOf(retelling);
  const percentiles = percentilesOf(measures);
  const shown = (name, unit = "") => {
    if (measures[name] === null) return "–";
    if (!(name in percentiles)) return `${measures[name]}${unit}`;
    return `${measures[name]}${unit}, percentile ${percentiles[name] ?? "below the table"}`;
  };
  const pairs = [
    ["Composite", shown("composite", ` of ${maximumComposite()}`)],
    ["Kong's", shown("kong_composite")],
    ...data.codes.map(({ code }) => [code, shown(code)]),
    ["Attempts", shown("attempts")],
    ["Attempts a minute", shown("concepts_per_minute")],
    ["AC a minute", shown("ac_per_minute")],
    ["Order", shown("order")],
    ["Words", shown("words")],
    ["Words a minute", shown("words_per_minute")],
    ["Words an utterance", shown("utterance_length")],
    ["MATTR", shown("mattr")],
  ];
  const core = Object.values(retelling.coreWords);
  if (core.length) pairs.push(["Core lexicon", shown("core_lexicon", ` (${sum(core)} of ${core.length})`)]);
  if (data.norms) pairs.push(["Norms", normsApply() ? data.norms.description : "not for this checklist"]);
  return entries(pairs);
}
