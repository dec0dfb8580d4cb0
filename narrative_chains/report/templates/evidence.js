// Opens the passages behind a figure.

const AT_ONCE = 50;
const { text, passages, lists } = JSON.parse(document.getElementById("evidence").textContent);
// Offsets count characters, and a string counts an emoji as two.
const letters = Array.from(text);
const dialog = document.querySelector("dialog");
const [heading, shown, more] = ["evidence-title", "passages", "more"].map((id) => document.getElementById(id));
let waiting = [];

const element = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });
const between = (start, end) => letters.slice(start, end).join("");

function draw([start, end, note, marks]) {
  const quotation = element("q", "");
  let position = start;
  for (const [from, to, kind] of marks) {
    if (from < position || to > end) continue;
    quotation.append(between(position, from), element("span", kind, between(from, to)));
    position = to;
  }
  quotation.append(between(position, end));
  const passage = element("div", "passage");
  passage.append(element("span", "note", note), quotation);
  return passage;
}

function showMore() {
  shown.append(...waiting.splice(0, AT_ONCE).map((number) => draw(passages[number])));
  more.hidden = !waiting.length;
  more.textContent = `Show more of the other ${waiting.length}`;
}

more.addEventListener("click", showMore);
document.addEventListener("click", ({ target }) => {
  const figure = target.closest("[data-evidence]");
  if (!figure) return;
  const [title, numbers] = lists[figure.dataset.evidence];
  heading.textContent = `${title} (${numbers.length})`;
  waiting = [...numbers];
  shown.replaceChildren();
  showMore();
  dialog.showModal();
  dialog.scrollTop = 0;
});
