// What all pages share: forms that keep what was typed when they fail, jobs, and shortcuts.

import { byId, complain, follow, isShortcut, make, Saver, send } from "./server.js";

const { limit, tooLarge } = byId("app-bar").dataset;
let isSubmitting = false;

/** A form's fields, without empty file fields and without the other buttons' own fields. */
function fieldsOf(form, button) {
  const others = [...form.querySelectorAll("[data-own-fields]")].filter((set) => !set.contains(button));
  for (const set of others) set.disabled = true;
  const entries = [...new FormData(form, button)];
  for (const set of others) set.disabled = false;
  const fields = new FormData();
  for (const [name, value] of entries) if (value.name !== "") fields.append(name, value);
  return fields;
}

async function submit(form, button) {
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  if (Saver.current && !(await Saver.current.save())) return;
  const fields = fieldsOf(form, button);
  const bytes = [...fields.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
  if (bytes > limit * 1e6) throw new Error(tooLarge);
  const { go } = await send("POST", button?.getAttribute("formaction") ?? form.getAttribute("action"), fields);
  for (const field of form.querySelectorAll("textarea")) field.defaultValue = field.value;
  if (go) location.assign(go);
  else location.reload();
}

addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (isSubmitting) return;
  isSubmitting = true;
  form.ariaBusy = "true";
  form.querySelector(".refused")?.remove();
  try {
    await submit(form, button);
  } catch (error) {
    if (button) button.after(make("p", { className: "refused", role: "alert" }, error.message));
    else complain(error.message);
  }
  isSubmitting = false;
  form.ariaBusy = null;
});

addEventListener("beforeunload", (event) => {
  const typed = [...document.querySelectorAll("form textarea")];
  if (typed.some((field) => field.value !== field.defaultValue.replaceAll("\r", ""))) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (!isShortcut(event) || event.key.length > 1 || document.querySelector("dialog[open]")) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
  if (!control?.checkVisibility()) return;
  event.preventDefault();
  control.click();
});

// What was read no longer holds once the transcript is changed, and so must not be scored.
addEventListener("input", ({ target }) => {
  const outdated = target.form?.dataset.outdates;
  if (outdated) document.querySelector(outdated)?.setAttribute("disabled", "");
});

// A page from the browser's memory would show an old state, and a deleted patient.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

for (const place of document.querySelectorAll("[data-shows-limit]")) place.textContent = limit;
document.querySelector("[data-in-view]")?.scrollIntoView({ block: "center" });
if (new URLSearchParams(location.search).has("token")) history.replaceState(null, "", location.pathname);

for (const box of document.querySelectorAll("[data-job]")) {
  const [status, bar] = box.children;
  follow(box.dataset.job, ({ doing, percent }) => {
    status.textContent = doing;
    if (percent) bar.value = percent;
    else bar.removeAttribute("value");
  }).then(() => location.reload());
}
