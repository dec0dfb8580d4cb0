// The page of `concepts score --html`, made to save into the workspace and not into the browser.
// It uses the global names of report/templates/concepts_*.js.

import { byId, Saver } from "./server.js";

const { part, revision, saveTo } = byId("review").dataset;
document.body.classList.add(`reviewing-${part}`);
document.body.classList.toggle("no-story", !data.checklist.story && !state.concepts.some(({ sources }) => sources));
window.withStorage = () => undefined;
// An export is only a copy here, so the page's advice to save more does not apply.
const sayAll = say;
window.say = (text) => sayAll(text.replace(/(?<=among your downloads\.).*/, ""));

if (saveTo) {
  const content = () => (part === "scores" ? savedScores()[0] : savedChecklist());
  const saver = new Saver(saveTo, revision, content, () => (onDisk = contentsNow()));
  window.keepWork = () => Boolean(saver.save());
} else {
  document.body.classList.add("read-only");
  for (const field of byId("concepts").querySelectorAll("input, textarea")) field.readOnly = true;
}
byId("patient").readOnly = true;
