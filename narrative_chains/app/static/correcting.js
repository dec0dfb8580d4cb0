// Correcting a document in its text. A place is {kind: "word" or "quote", start, end}, in the
// characters of the part on this page, which count code points as Python does.

import { byId, complain, follow, formOf, isShortcut, make, send } from "./server.js";

const MOST_CANDIDATES = 9;
const data = JSON.parse(byId("reading").textContent);
const text = document.querySelector(".text");
const chooser = byId("chooser");
const characterOf = new Map(data.characters.map((character) => [character.entity, character]));
const nameOf = (entity) => characterOf.get(entity)?.name ?? "someone unknown";
const lengthOf = (string) => [...string].length;

const nodes = [];
const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
for (let start = 0; walker.nextNode(); start = nodes.at(-1).end) {
  nodes.push({ node: walker.currentNode, start, end: start + lengthOf(walker.currentNode.data) });
}
const letters = [...text.textContent];
const asPlaces = (kind, spans) =>
  spans.map(([start, end, entity, confidence]) => ({ kind, start: Math.max(start, 0), end: Math.min(end, letters.length), entity, confidence }));
const places = [...asPlaces("quote", data.quotes), ...asPlaces("word", data.mentions)].sort((a, b) => a.start - b.start);
const placesAt = (kind, at) => places.filter((place) => place.kind === kind && place.start <= at && at < place.end);

let chosen = null;
let isBusy = false;

function rangeOf({ start, end }) {
  const edge = (at, { node, start: first }) => [node, [...node.data].slice(0, at - first).join("").length];
  const range = new Range();
  range.setStart(...edge(start, nodes.find((one) => start < one.end)));
  range.setEnd(...edge(end, nodes.find((one) => end <= one.end)));
  return range;
}

/** The mention at an offset, or else the plain word there, which may be one that was missed. */
function wordAt(at) {
  const isLetter = (offset) => /[\p{L}\p{N}\p{M}]/u.test(letters[offset] ?? "");
  let [start, end] = [at, at];
  while (isLetter(start - 1)) start--;
  while (isLetter(end)) end++;
  return placesAt("word", at)[0] ?? (start < end ? { kind: "word", start, end } : null);
}

/** The present character first, and then the persons who are mentioned or speak nearest by. */
function candidatesFor(place) {
  const nearby = places.toSorted((a, b) => Math.abs(a.start - place.start) - Math.abs(b.start - place.start));
  const persons = [...nearby, ...data.characters].filter(({ entity }) => characterOf.get(entity)?.isPerson);
  const entities = [place, ...persons].map(({ entity }) => entity).filter((entity) => characterOf.has(entity));
  return [...new Set(entities)].slice(0, MOST_CANDIDATES);
}

function choose(place, at = place.start) {
  chosen = place;
  const range = rangeOf(place);
  CSS.highlights.set("chosen", new Highlight(range));
  const present = placesAt(place.kind, place.start).map(({ entity }) => nameOf(entity)).join(" and ");
  const claim = place.kind === "quote" ? ["Said by ", make("b", {}, present)] : [`“${range}” is `, make("b", {}, present || "no character")];
  const certainty = place.confidence === 1 ? "as you set it" : `${Math.round(100 * place.confidence)}% sure`;
  byId("question").replaceChildren(...claim, " ", make("span", { className: "note" }, place.confidence ? certainty : ""));
  byId("candidates").replaceChildren(...candidatesFor(place).map((entity, number) => {
    const button = make("button", { ariaKeyShortcuts: String(number + 1), onclick: () => give({ entity }) }, make("kbd", {}, number + 1), ` ${nameOf(entity)}`);
    button.style.background = document.querySelector(`.character[data-entity="${entity}"]`)?.style.getPropertyValue("--colour") ?? "";
    return button;
  }));
  const other = place.kind === "quote" ? wordAt(at) : placesAt("quote", at)[0];
  Object.assign(byId("switch"), { hidden: !other, onclick: () => choose(other, at) });
  byId("switch").replaceChildren(place.kind === "quote" ? `The word “${other && rangeOf(other)}” ` : "Its speaker ", make("kbd", {}, "S"));
  Object.assign(byId("scope"), { hidden: place.kind === "quote", value: "word" });
  byId("other").reset();
  chooser.hidden = false;
  showBeside(range, rangeOf({ start: at, end: at + 1 }));
  chooser.focus({ preventScroll: true });
}

/** Below the place, so that what leads up to it stays in view. */
function showBeside(range, clicked) {
  const whole = range.getBoundingClientRect();
  const { bottom, left } = whole.height < innerHeight / 4 ? { bottom: whole.bottom, left: clicked.getBoundingClientRect().left } : clicked.getBoundingClientRect();
  const rightmost = Math.min(text.getBoundingClientRect().right, innerWidth - 8) - chooser.offsetWidth;
  chooser.style.top = `${scrollY + bottom + 8}px`;
  chooser.style.left = `${scrollX + Math.max(8, Math.min(left - 40, rightmost))}px`;
  const lowest = innerHeight - byId("tools").offsetHeight - chooser.offsetHeight - 24;
  const aside = document.querySelector("article aside").getBoundingClientRect();
  const highest = aside.left < whole.right ? aside.height + whole.height : 120;
  if (bottom > lowest || bottom < highest) scrollBy(0, bottom - Math.min(lowest, Math.max(highest, innerHeight / 2)));
}

function close() {
  chooser.hidden = true;
  CSS.highlights.delete("chosen");
}

/** Save a step, wait until the rest is decided anew, and show the same place again. */
async function take(step, fields = {}) {
  if (isBusy || (data.isStale && step !== "undo")) return;
  isBusy = true;
  byId("cast").close();
  try {
    const { job, description } = await send("POST", `${location.pathname}/${step}`, formOf({ revision: data.revision, ...fields }));
    close();
    complain();
    byId("last-step").textContent = `Saved: ${description}. Deciding the rest anew…`;
    byId("rereading").hidden = false;
    await follow(job);
    history.replaceState({ chosen }, "", `?at=${data.start}`);
    location.reload();
  } catch (error) {
    complain(error.message);
    isBusy = false;
  }
}

const give = (target) => take(chosen.kind, { place: data.start + chosen.start, scope: byId("scope").value, ...target });

/** Doubts that were looked at and left stay behind the others, until the tab is closed. */
function nextDoubt() {
  const key = `passed ${location.pathname}`;
  const label = ({ kind, at }) => `${kind} ${at}`;
  let passed = JSON.parse(sessionStorage.getItem(key)) ?? [];
  if (data.doubts.every((doubt) => passed.includes(label(doubt)))) passed = [];
  const doubt = data.doubts.find((one) => !passed.includes(label(one)));
  if (!doubt) return;
  sessionStorage.setItem(key, JSON.stringify([...passed, label(doubt)]));
  if (doubt.at < data.start || doubt.at >= data.end) location.assign(`?at=${doubt.at}&choose=${doubt.kind}`);
  else choose(placesAt(doubt.kind, doubt.at - data.start)[0]);
}

function stepThrough(direction) {
  const distinct = places.filter((place) => placesAt(place.kind, place.start)[0] === place);
  const ahead = direction > 0 ? distinct : distinct.toReversed();
  const next = chosen && ahead.includes(chosen) ? ahead[ahead.indexOf(chosen) + 1]
    : ahead.find((place) => !chosen || direction * (place.start - chosen.start) > 0);
  if (next) choose(next);
}

function editCast() {
  const options = () => data.characters.map(({ entity, name }) => new Option(name, entity));
  const [select, form] = [byId("character"), (step) => byId("cast").querySelector(`[data-step=${step}]`).elements];
  select.replaceChildren(...options());
  select.value = document.querySelector(".character[aria-pressed=true]")?.dataset.entity ?? chosen?.entity ?? select.value;
  select.onchange = () => {
    const character = characterOf.get(Number(select.value));
    form("rename").name.value = character.name;
    form("merge").target.replaceChildren(...options().filter((option) => option.value !== select.value));
    form("gender").gender.value = character.gender ?? "";
  };
  select.onchange();
  close();
  byId("cast").showModal();
}

text.addEventListener("click", ({ target, clientX, clientY }) => {
  if (!getSelection().isCollapsed) return; // the user is selecting text
  const caret = document.caretPositionFromPoint(clientX, clientY);
  const mention = target.closest("[data-who]");
  const clicked = nodes.find(({ node }) => node === (mention?.firstChild ?? caret?.offsetNode));
  if (!clicked) return close();
  const at = Math.min(clicked.start + (mention ? 0 : lengthOf(clicked.node.data.slice(0, caret.offset))), clicked.end - 1);
  const place = mention ? wordAt(at) : placesAt("quote", at)[0] ?? (target.closest("[data-events]") ? null : wordAt(at));
  if (place) choose(place, at);
  else close();
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
  if (!isShortcut(event) || byId("cast").open) return;
  const key = event.key.toLowerCase();
  if (key === "j" || key === "k") stepThrough(key === "j" ? 1 : -1);
  else if (key === "t" && !chooser.hidden) byId("other").elements.name.focus();
  else return;
  event.preventDefault();
});

byId("names").append(...data.characters.map(({ name }) => new Option(name)));
byId("other").onsubmit = (event) => {
  event.preventDefault();
  give({ name: event.target.elements.name.value });
};
for (const form of byId("cast").querySelectorAll("[data-step]")) {
  form.onsubmit = (event) => {
    event.preventDefault();
    take(form.dataset.step, { entity: byId("character").value, ...Object.fromEntries(new FormData(form)) });
  };
}
byId("close").onclick = close;
byId("undo").onclick = () => take("undo");
Object.assign(byId("next-doubt"), { onclick: nextDoubt, disabled: !data.doubts.length });
Object.assign(byId("edit-cast"), { onclick: editCast, disabled: !data.characters.length });
CSS.highlights.set("corrected", new Highlight(...places.filter((place) => place.confidence === 1).map(rangeOf)));

const asked = new URLSearchParams(location.search);
const [wanted] = placesAt(asked.get("choose"), asked.get("at") - data.start);
if (wanted) choose(wanted);
else if (history.state?.chosen) [chosen] = placesAt(history.state.chosen.kind, history.state.chosen.start);
document.body.dataset.ready = "";
