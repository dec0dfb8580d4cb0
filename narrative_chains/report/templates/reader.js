// The reader: colours a document's characters, and answers clicks on words, names and events.

// For the persons who are mentioned most. No two share one, and the others are grey.
const COLOURS = ["#ffd57a", "#a9d3ff", "#b5e5a4", "#ffb8c6", "#d9c2ff", "#9fe5dd", "#ffbf99", "#e3e58a"];
const GREY = "#dfe3e9";
const THING = "#e6d5bd";
// A novel has tens of thousands, which no browser lists without stalling.
const EVENTS_AT_ONCE = 200;

const numbers = (list) => (list ? list.split(" ") : []);

class Reader {
  constructor(article) {
    this.answer = article.querySelector(".answer");
    this.buttons = new Map([...article.querySelectorAll(".character")].map((button) => [button.dataset.entity, button]));
    this.list = article.querySelector(".events");
    const events = JSON.parse(article.querySelector("script").textContent);
    this.events = events.map(([label, remarks, subjects, others], position) => ({ label, remarks, subjects, others, position }));
    this.pages = article.querySelectorAll(".page");
    this.mentions = [...article.querySelectorAll("[data-who]")];
    this.verbs = new Map();
    for (const verb of article.querySelectorAll("[data-events]")) {
      for (const position of numbers(verb.dataset.events)) this.verbs.set(this.events[position], verb);
    }
    [...this.buttons.values()].forEach((button, rank) => {
      const colour = button.matches(".person") ? COLOURS[rank] ?? GREY : THING;
      button.style.setProperty("--colour", colour);
    });
    this.chosen = null;
    this.current = null;
    this.paint();
    article.addEventListener("click", ({ target }) => this.click(target));
    article.querySelector(".sections")?.addEventListener("change", ({ target }) => this.turnTo(target.value));
  }

  click(target) {
    const button = target.closest(".character");
    const { event, from, page } = target.closest("button")?.dataset ?? {};
    if (button) this.choose(button.dataset.entity);
    else if (event) this.goTo(this.verbs.get(this.events[event]));
    else if (from) this.listEvents(Number(from));
    else if (page) this.turnTo(page);
    else if (target.closest(".sentence")) this.explain(target);
  }

  choose(entity) {
    this.chosen = this.chosen === entity ? null : entity;
    this.paint();
    if (this.chosen === null) {
      this.say("All persons are shown.");
      return;
    }
    this.goTo(this.mentions.find((word) => numbers(word.dataset.who).includes(entity)));
    const also = this.buttons.get(entity).title;
    this.say(`${this.nameOf(entity)}. ${also && `${also}. `}What it does is underlined, and what else it takes part in is dotted.`);
  }

  // With a character chosen, only its own words have a colour. Otherwise only mentions of persons.
  paint() {
    const isShown = (entity) => (this.chosen === null ? this.buttons.get(entity).matches(".person") : entity === this.chosen);
    for (const word of this.mentions) {
      const colours = numbers(word.dataset.who).filter(isShown).map((entity) => this.colourOf(entity));
      word.style.background = colours.length > 1 ? `linear-gradient(${colours})` : colours[0] ?? "";
    }
    for (const event of this.listed ?? []) this.verbs.get(event)?.removeAttribute("class");
    const entity = Number(this.chosen);
    this.listed = this.events.filter(({ subjects, others }) => this.chosen === null || subjects.includes(entity) || others.includes(entity));
    for (const event of this.chosen === null ? [] : this.listed) {
      this.verbs.get(event)?.classList.add(event.subjects.includes(entity) ? "does" : "undergoes");
    }
    this.listEvents(0);
    for (const [own, button] of this.buttons) button.setAttribute("aria-pressed", own === this.chosen);
  }

  // Shows some of the listed events, from the one with this index on.
  listEvents(first) {
    const item = (text, data, remarks = "") => {
      const line = document.createElement("li");
      const button = line.appendChild(document.createElement("button"));
      Object.assign(button.dataset, data);
      button.append(text, " ", Object.assign(document.createElement("i"), { textContent: remarks }));
      return line;
    };
    const end = first + EVENTS_AT_ONCE;
    const lines = this.listed.slice(first, end).map(({ label, remarks, position }) => item(label, { event: position }, remarks));
    if (first > 0) lines.unshift(item("↑ Earlier events", { from: Math.max(first - EVENTS_AT_ONCE, 0) }));
    if (end < this.listed.length) lines.push(item(`↓ ${this.listed.length - end} later events`, { from: end }));
    this.list.replaceChildren(...lines);
    this.list.scrollTop = 0;
  }

  turnTo(number) {
    this.pages[number].scrollIntoView();
    const verb = [...this.pages].slice(number).map((each) => each.querySelector("[data-events]")).find(Boolean);
    const position = verb ? Number(numbers(verb.dataset.events)[0]) : Infinity;
    const first = this.listed.findIndex((event) => event.position >= position);
    this.listEvents(first < 0 ? this.listed.length : first);
  }

  goTo(word) {
    if (!word) return;
    this.explain(word);
    word.scrollIntoView({ block: "center" });
  }

  explain(word) {
    this.current?.classList.remove("current");
    this.current = word.closest(".sentence");
    this.current.classList.add("current");
    const lines = [];
    const names = numbers(word.dataset.who).map((entity) => this.nameOf(entity));
    if (names.length) lines.push(`“${word.textContent}” is ${names.join(" and ")}.`);
    for (const position of numbers(word.dataset.events)) {
      const { label, remarks } = this.events[position];
      lines.push(`${label} ${remarks}`.trim());
    }
    const quote = word.closest("[data-speaker]");
    if (quote && !word.dataset.events) {
      const addressees = numbers(quote.dataset.addressees).map((entity) => this.nameOf(entity)).join(" and ");
      lines.push(`Said by ${this.nameOf(quote.dataset.speaker)}${addressees && ` to ${addressees}`}.`);
    }
    this.say(lines.join(" ") || "No character or event was found in this word.");
  }

  say(text) {
    this.answer.textContent = text;
  }

  nameOf(entity) {
    return this.buttons.get(entity)?.dataset.name ?? "someone unknown";
  }

  colourOf(entity) {
    return this.buttons.get(entity).style.getPropertyValue("--colour");
  }
}

// A document is prepared when it is first opened, since a page may hold hundreds.
function openDocument() {
  const article = document.querySelector("article.chosen") ?? document.getElementById(location.hash.slice(1));
  if (article?.matches("article")) article.reader ??= new Reader(article);
}
addEventListener("hashchange", openDocument);
openDocument();

document.querySelector("#filter")?.addEventListener("input", ({ target }) => {
  const wanted = target.value.normalize().toLowerCase().trim();
  const fits = (text) => text.normalize().toLowerCase().includes(wanted);
  for (const row of document.querySelectorAll("#documents tbody tr")) {
    const name = wanted && row.dataset.names.split("\n").find(fits);
    row.querySelector("mark").textContent = name ?? "";
    row.hidden = !name && ![...row.querySelectorAll(".searched")].some((cell) => fits(cell.textContent));
  }
});
