// Talking to the server. Nothing is called saved before the server has said so.

const NO_ANSWER = "The app does not answer. Start it again, and open the address that it prints.";
const PAUSE_BETWEEN_TRIES = 1500; // milliseconds

export const byId = (id) => document.getElementById(id);
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Build an element. Users' text reaches the page only as text nodes and field values. */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/** Show what went wrong at the top of the window, or with no message take that away. */
export function complain(message = "") {
  byId("trouble").textContent = message;
  byId("trouble").hidden = !message;
}

/** Whether a key is a shortcut, and not typed into a field or meant for the browser. */
export const isShortcut = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, textarea, select"));

/** Return the server's answer, or throw an error with its message. `body` is a form or else JSON. */
export async function send(method, path, body) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const content = isJson ? { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } } : { body };
  const response = await fetch(path, { method, ...content }).catch(() => null);
  if (response?.ok) return response.json();
  // A server that was started again has a new token, which its address gives to every open tab.
  const isAway = !response || response.status === 403;
  throw Object.assign(new Error(isAway ? NO_ANSWER : await response.text()), { isAway, status: response?.status });
}

/** Like `send`, but wait for a server that is away. The request must be safe to repeat. */
export async function insist(method, path, body) {
  for (let hasFailed = false; ; hasFailed = true) {
    try {
      const answer = await send(method, path, body);
      if (hasFailed) complain();
      return answer;
    } catch (error) {
      if (!error.isAway) throw error;
      complain(`${error.message} Keep this tab open, and it goes on from here.`);
      await pause(PAUSE_BETWEEN_TRIES);
    }
  }
}

export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

/** Return once a job has ended, and show its progress until then. */
export async function follow(id, show = () => {}) {
  for (let wait = 60; ; wait = Math.min(1.15 * wait, 600)) {
    const job = await insist("GET", `/jobs/${id}`).catch(() => null); // null: it is gone
    if (!["waiting", "running"].includes(job?.state)) return;
    show(job);
    await pause(wait);
  }
}

/** Saves a page's content at each change, one request at a time. */
export class Saver {
  static current = null;
  #writer = crypto.randomUUID();
  #sending = null;

  constructor(path, revision, content, onSaved = () => {}) {
    Object.assign(this, { path, revision: Number(revision), content, onSaved });
    this.saved = JSON.stringify(content());
    Saver.current = this;
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  get isSaved() {
    return !this.#sending && JSON.stringify(this.content()) === this.saved;
  }

  /** Return a promise of whether all is saved. */
  save() {
    if (this.isSaved) return Promise.resolve(true);
    this.#show("Not saved yet");
    return (this.#sending ??= this.#sendAll().finally(() => (this.#sending = null)));
  }

  async #sendAll() {
    for (let text; (text = JSON.stringify(this.content())) !== this.saved;) {
      try {
        const edit = { revision: this.revision, writer: this.#writer, content: JSON.parse(text) };
        this.revision = (await insist("PUT", this.path, edit)).revision;
      } catch (error) {
        complain(error.message);
        this.#show("Not saved");
        return false;
      }
      this.saved = text;
    }
    for (const field of document.querySelectorAll("input[name=revision]")) field.value = this.revision;
    this.onSaved();
    complain();
    this.#show("Saved");
    return true;
  }

  #show(state) {
    byId("saving").textContent = state;
    byId("saving").dataset.state = state;
  }
}
