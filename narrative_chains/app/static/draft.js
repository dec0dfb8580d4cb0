// Hearing a recording's draft utterance by utterance, correcting its words, and saying who speaks.

import { byId, isShortcut, make, Saver } from "./server.js";

const SPEAKERS = { PAR: ["Patient", "p"], INV: ["Examiner", "e"], noise: ["No speech", "x"] };
const SHORTEST_PAUSE_SHOWN = 1; // seconds

const list = byId("lines");
const { path, revision, seconds } = list.dataset;
let lines = JSON.parse(byId("draft").textContent);
const earlier = [];
const saver = new Saver(`${path}/draft`, revision, () => lines);
const player = new Audio();

const clock = (time) => `${Math.floor(time / 60)}:${(time % 60).toFixed(1).padStart(4, "0")}`;
const button = (label, name, onclick, properties = {}) => make("button", { ariaLabel: name, onclick, ...properties }, label);
const playButton = (place) => list.querySelectorAll(".utterance .play")[place];

function play(start, end) {
  player.src = `${path}/sound?start=${start}&end=${end}`;
  player.play().catch(() => {}); // the next utterance may cut it short
}

function remember() {
  earlier.push(structuredClone(lines));
  byId("undo").disabled = false;
}

/** Make one change that can be undone, and put the keyboard on an utterance. */
function change(action, place) {
  remember();
  action();
  draw();
  playButton(Math.min(place, lines.length - 1)).focus();
}

function setSpeaker(place, speaker) {
  change(() => (lines[place].speaker = speaker), place + 1);
  if (lines[place + 1]?.speaker === "UNK") play(lines[place + 1].start, lines[place + 1].end);
}

/** The time of the cut is guessed from the share of the letters before it. */
function split(place, caret) {
  const { start, end, text } = lines[place];
  const share = caret > 0 && caret < text.length ? caret / text.length : 0.5;
  const time = Number((start + share * (end - start)).toFixed(2));
  const first = { ...lines[place], end: time, text: text.slice(0, caret).trim() };
  const second = { start: time, end, text: text.slice(caret).trim(), speaker: "UNK" };
  change(() => lines.splice(place, 1, first, second), place + 1);
}

function join(place) {
  const [first, second] = lines.slice(place - 1, place + 1);
  const speaker = first.speaker === second.speaker ? first.speaker : "UNK";
  const joined = { start: first.start, end: second.end, text: `${first.text} ${second.text}`.trim(), speaker };
  change(() => lines.splice(place - 1, 2, joined), place - 1);
}

function utterance(line, place) {
  const number = place + 1;
  const hear = button(`▶ ${clock(line.start)}`, `Play utterance ${number}`, () => play(line.start, line.end), { className: "play" });
  const words = make("textarea", {
    ariaLabel: `Words of utterance ${number}`, value: line.text, rows: 1, spellcheck: false, placeholder: "No words were recognised",
  });
  let isRemembered = false;
  words.oninput = () => {
    if (!isRemembered) remember();
    isRemembered = true;
    line.text = words.value;
    saver.save();
  };
  const speakers = Object.entries(SPEAKERS).map(([code, [label]]) =>
    button(label, `${label}: utterance ${number}`, () => setSpeaker(place, code), { ariaPressed: String(line.speaker === code) }));
  const row = make("li", { className: `utterance ${line.speaker}` }, hear, words, make("div", { className: "row" },
    ...speakers,
    button("Split", `Split utterance ${number} at the cursor`, () => split(place, words.selectionStart), { className: "quiet", title: "At the cursor" }),
    button("Join ↑", `Join utterance ${number} to the one before`, () => join(place), { className: "quiet", disabled: !place }),
  ));
  row.onkeydown = (event) => {
    const speaker = Object.keys(SPEAKERS).find((code) => SPEAKERS[code][1] === event.key.toLowerCase());
    if (event.key === "Enter" && [hear, words].includes(event.target)) (event.target === hear ? words : hear).focus();
    else if (speaker && isShortcut(event)) setSpeaker(place, speaker);
    else if (event.target === hear && event.key === "ArrowDown") playButton(place + 1)?.focus();
    else if (event.target === hear && event.key === "ArrowUp") playButton(place - 1)?.focus();
    else return;
    event.preventDefault();
  };
  return row;
}

/** Quiet speech may lie in what was taken for a pause, so each can be heard and filled. */
function pauseBefore(place) {
  const [start, end] = [lines[place - 1]?.end ?? 0, lines[place]?.start ?? Number(seconds)];
  if (end - start < SHORTEST_PAUSE_SHOWN) return [];
  const add = () => change(() => lines.splice(place, 0, { start, end, text: "", speaker: "UNK" }), place);
  return [make("li", { className: "pause" },
    button(`▶ pause of ${(end - start).toFixed(1)} s`, `Play the pause at ${clock(start)}`, () => play(start, end), { className: "quiet" }),
    button("Add an utterance", `Add an utterance at ${clock(start)}`, add, { className: "quiet" }),
  )];
}

function draw() {
  list.replaceChildren(...lines.flatMap((line, place) => [...pauseBefore(place), utterance(line, place)]), ...pauseBefore(lines.length));
  const left = lines.filter((line) => line.speaker === "UNK").length;
  byId("left").textContent = left ? `${left} of ${lines.length} utterances have no speaker yet.` : "Every utterance has its speaker.";
  byId("score").disabled = left > 0;
  byId("undo").disabled = !earlier.length;
  saver.save();
}

byId("undo").onclick = () => {
  lines = earlier.pop();
  draw();
};
draw();
playButton(Math.max(lines.findIndex((line) => line.speaker === "UNK"), 0))?.focus();
