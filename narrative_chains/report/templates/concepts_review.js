// Drawing the state, and the buttons for files.

const contentsNow = () => ({ checklist: asJson(savedChecklist()), scores: asJson(savedScores()) });

// What is known to be on disk, and what was handed to the browser to put there. A page cannot
// learn whether a download arrived, so only the user's word moves the one to the other.
let onDisk = contentsNow();
let downloaded = {};
let message = "";

const hasUnsavedChanges = () =>
  Object.entries(contentsNow()).some(([part, contents]) => contents !== onDisk[part]);

/** Draw everything from the state, except for a field in use, whose caret must stay. */
function draw(fieldInUse = null, keep = true) {
  const focused = document.activeElement?.ariaLabel;
  drawScores(fieldInUse);
  drawChecklist(fieldInUse);
  drawSheet();
  // A page that was only looked at leaves nothing behind.
  if (keep && histories.size && !keepWork()) message ||= "This browser cannot keep your work. Save the page before you close it.";
  byId("erase-others").hidden = !keysOfOtherPages().length;
  byId("notice").hidden = !message;
  byId("message").textContent = message;
  byId("saved").hidden = !Object.keys(downloaded).length;
  if (focused) controlNamed(focused)?.focus({ preventScroll: true });
}

function say(text) {
  message = text;
  draw();
}

/** Make a button download `content()`, which holds all there is to the parts in `covers`. */
function offer(id, ending, content, covers) {
  byId(id).onclick = () => {
    const empty = state.concepts.findIndex((concept) => !concept.text.trim());
    if (id !== "save-page" && (empty >= 0 || !state.concepts.length)) {
      say(empty >= 0 ? `Fill in or delete concept ${empty + 1} before you export.` : "Add a concept before you export.");
      return controlNamed(`Concept ${empty + 1}`)?.focus();
    }
    download(data.name + ending, content());
    downloaded = Object.fromEntries(covers.map((part) => [part, contentsNow()[part]]));
    const caveat = covers.length ? "" : " It does not hold all of your work: save the page too.";
    say(`Look for ${data.name}${ending} among your downloads.${caveat}`);
  };
}

async function openScores(file) {
  const saved = scoresInFile(await file.text());
  if (!saved) return say(`${file.name} holds no scores. Open a file from “Export scores as JSON”.`);
  const sharesConcepts = saved[0].concepts.some(({ text }) => state.concepts.some((one) => one.text === text));
  if (!sharesConcepts && state.retellings.length) {
    if (!confirm(`${file.name} is for another checklist. Open it in place of all that is on this page?`)) return;
    state = stateFrom([], []);
    histories = new Map();
    onDisk = contentsNow();
  }
  const wasOnDisk = !hasUnsavedChanges();
  mergeScores(saved);
  tickedIds.clear();
  choosingEvidenceFor = null;
  if (wasOnDisk) onDisk = contentsNow();
  downloaded = {};
  const others = state.retellings.length - saved.length;
  say(`Opened ${file.name}.${others ? ` The page keeps ${others} that the file does not have.` : ""}`);
}

offer("checklist-json", "-checklist.json", () => asJson(savedChecklist()), ["checklist"]);
offer("checklist-csv", "-checklist.csv", () => asCsv(checklistRows()), []);
offer("scores-json", "-scores.json", () => asJson(savedScores()), ["scores"]);
offer("scores-csv", "-scores.csv", () => asCsv(scoreRows()), []);
offer("summary-csv", "-summary.csv", () => asCsv(summaryRows()), []);
offer("save-page", "-review.html", savedPage, ["checklist", "scores"]);

byId("saved").onclick = () => {
  onDisk = { ...onDisk, ...downloaded };
  byId("dismiss").click();
};
byId("dismiss").onclick = () => {
  downloaded = {};
  say("");
};
byId("erase").onclick = () => {
  if (!confirm("Erase your work on this page from this browser? Files that you have saved stay.")) return;
  eraseWork([STORAGE_KEY]);
  restoreWork();
  onDisk = contentsNow();
  downloaded = {};
  say("Your work on this page is erased from this browser.");
};
byId("erase-others").onclick = () => {
  const keys = keysOfOtherPages();
  if (confirm(`Erase the work on ${keys.length} other page(s) from this browser?`)) eraseWork(keys);
  draw();
};
byId("open-scores").onclick = () => byId("scores-file").click();
byId("scores-file").onchange = async ({ target }) => {
  if (target.files.length) await openScores(target.files[0]);
  target.value = "";
};

byId("retelling").onchange = ({ target }) => {
  state.selected = target.selectedIndex;
  fieldBeingTyped = choosingEvidenceFor = null;
  draw();
};
for (const name of DETAILS) byId(name).oninput = () => changeDetail(name);
byId("duration").onchange = ({ target }) => {
  if (!target.validity.valid) say(`“${target.value}” is no duration. Give seconds (125) or 2:05.`);
};
byId("next").onclick = () => goToNext();
byId("print").onclick = () => print();
byId("undo-scores").onclick = () => {
  undo(state.selected);
  draw();
};

byId("add").onclick = addConcept;
byId("merge").onclick = mergeTicked;
byId("undo-checklist").onclick = () => {
  undo(CHECKLIST);
  draw();
};
// The first click of two moves the list, so the second would land on another concept's button.
byId("concepts").addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.stopPropagation();
}, { capture: true });

addEventListener("beforeprint", fitSheet);
addEventListener("beforeunload", (event) => {
  if (hasUnsavedChanges()) event.preventDefault();
});
// A browser may refill the fields from its own memory of them, after the script has run.
addEventListener("pageshow", () => setTimeout(() => draw(null, false)));
// The same page in another tab. Without this, the older of the two would overwrite the newer.
addEventListener("storage", ({ key }) => {
  if (key !== STORAGE_KEY) return;
  const { selected } = state;
  restoreWork();
  if (state.retellings[selected]) state.selected = selected;
  draw(null, false);
});

if (restoreWork() && hasUnsavedChanges()) message = "Your earlier work on this page is back.";
drawStory(null);
draw(null, false);
