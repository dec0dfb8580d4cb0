// The reader: colours a document's characters, and answers clicks on words, names and events.

// For the persons who are mentioned most. No two share one, and the others are grey.
const COLOURS = ["#ffd57a", "#a9d3ff", "#b5e5a4", "#ffb8c6", "#d9c2ff", "#9fe5dd", "#ffbf99", "#e3e58a"];
const GREY = "#dfe3e9";
const THING = "#e6d5bd";

const numbers = (list) => (list ? list.split(" ") : []);

class Reader {
  constructor(article) {
    this.answer = article.querySelector(".answer");
    this.buttons = new Map([...article.querySelectorAll(".character")].map((button) => [button.dataset.entity, button]));
    this.events = [...article.querySelectorAll(".events li")];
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
    article.querySelector(".sections")?.addEventListener("change", ({ target }) => {
      article.querySelectorAll(".sentence")[target.value]?.scrollIntoView();
    });
  }

  click(target) {
    const button = target.closest(".character");
    const event = target.closest(".events li");
    if (button) this.choose(button.dataset.entity);
    else if (event) this.goTo(this.verbs.get(event));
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
    for (const verb of this.verbs.values()) verb.className = "";
    for (const event of this.events) {
      const acts = numbers(event.dataset.subjects).includes(this.chosen);
      const takesPart = acts || numbers(event.dataset.others).includes(this.chosen);
      event.hidden = this.chosen !== null && !takesPart;
      if (takesPart) this.verbs.get(event)?.classList.add(acts ? "does" : "undergoes");
    }
    for (const [entity, button] of this.buttons) button.setAttribute("aria-pressed", entity === this.chosen);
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
    for (const position of numbers(word.dataset.events)) lines.push(this.events[position].textContent);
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
  const wanted = target.value.normalize().toLowerCase();
  for (const row of document.querySelectorAll("#documents tbody tr")) {
    row.hidden = !row.textContent.normalize().toLowerCase().includes(wanted);
  }
});
