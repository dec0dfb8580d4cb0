// The page of `concepts score --html`, made to save into the workspace and not into the browser.
// It uses the global names of report/templates/concepts_*.js.

import { byId, Saver } from "./server.js";

const { part, revision, saveTo } = byId("review").dataset;
document.body.classList.add(`reviewing-${part}`);
window.withStorage = () => undefined;

if (saveTo) {
  const content = () => (part === "scores" ? savedScores()[0] : savedChecklist());
  const saver = new Saver(saveTo, revision, content, () => (onDisk = contentsNow()));
  window.keepWork = () => Boolean(saver.save());
} else {
  document.body.classList.add("read-only");
  for (const field of byId("concepts").querySelectorAll("input, textarea")) field.readOnly = true;
}
byId("patient").readOnly = true;
