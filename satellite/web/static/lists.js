// The automations in plain words, and the latest changes.

import { byId, html, remark, setText, showAll } from "./dom.js";

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const badge = (text) => html("span", { class: "badge" }, text);

export class Lists {
  #page;
  #send;
  #basis = [];
  #rows = [];

  constructor(send) {
    this.#send = send;
    for (const id of ["search", "only-findings"]) byId(id).addEventListener("input", () => this.#filter());
  }

  show(page) {
    this.#page = page;
    const { automations, findings, changes, you } = page;
    const basis = [automations, findings, changes, you];
    if (basis.some((section, at) => section !== this.#basis[at])) this.#build();
    this.#basis = basis;
    byId("checking").hidden = !page.checking;
    for (const note of document.querySelectorAll(".locked")) note.hidden = !(page.talk.draft && you.admin);
    const disabled = !page.canAct || Boolean(page.talk.draft);
    for (const button of document.querySelectorAll(".rows button")) button.disabled = disabled;
  }

  #build() {
    const { automations, findings, changes, you } = this.#page;
    const rows = (automations ?? []).map((one) => ({ ...one, you, remarks: findings[one.entity] ?? [] }));
    showAll(byId("automations"), rows, (one) => this.#automation(one));
    showAll(byId("changes"), (changes ?? []).map((one) => ({ ...one, you })), (one) => this.#change(one));
    byId("no-automations").hidden = automations?.length !== 0;
    byId("no-changes").hidden = changes?.length !== 0;
    this.#rows = rows.map(({ name, text, remarks }, at) => ({
      element: byId("automations").children[at],
      words: folded([name, text, ...remarks.map((one) => one.text)].join(" ")),
      hasFindings: remarks.length > 0,
    }));
    this.#filter();
  }

  #filter() {
    const rows = this.#rows;
    const wanted = folded(byId("search").value).split(/\s+/);
    const withFindings = rows.filter((row) => row.hasFindings).length;
    const only = byId("only-findings").checked && withFindings > 0;
    for (const { element, words, hasFindings } of rows) {
      element.hidden = (only && !hasFindings) || !wanted.every((word) => words.includes(word));
    }
    const shown = rows.filter((row) => !row.element.hidden).length;
    setText(byId("count"), `${shown < rows.length ? `${shown} of ` : ""}${counted(rows.length, "automation")}`);
    setText(byId("only-label"), `Only the ${withFindings} with findings`);
    byId("only").hidden = !withFindings;
  }

  #button(label, name, message) {
    const text = `${label} “${name}”`;
    const onclick = () => this.#send({ ...message, text });
    return html("button", { class: "button small", "aria-label": `${label} ${name}`, onclick }, label);
  }

  #automation({ entity, id, name, text, enabled, protected: guarded, remarks, you }) {
    const path = id == null ? `show/${entity}` : `edit/${encodeURIComponent(id)}`;
    const link = {
      href: `${you.hass}/config/automation/${path}`,
      target: "_blank",
      rel: "noreferrer",
      "aria-label": `Open in Home Assistant: ${name}`,
    };
    const change = id != null && !guarded && this.#button("Change", name, { tap: "edit", automation: entity });
    return html(
      "li",
      { class: enabled ? null : "spent" },
      html("h2", {}, name, !enabled && badge("Off"), guarded && badge("Protected")),
      html("p", {}, text),
      remarks.map(remark),
      you.admin && html("div", { class: "actions" }, change, html("a", link, "Open in Home Assistant")),
    );
  }

  #change({ id, time, undone, undoing, operations, you }) {
    const when = new Date(time).toLocaleString([], { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
    const names = [...new Set(operations.map((one) => one.name))].join(", ");
    return html(
      "li",
      { class: undone ? "spent" : null },
      html("p", { class: "faint" }, html("time", { datetime: time }, when), undoing && badge("By undoing"), undone && badge("Undone")),
      operations.flatMap(({ verb, name, text }) => [
        html("h2", {}, html("span", { class: "verb" }, `${verb} `), name),
        text && html("p", {}, text),
      ]),
      you.admin && !undone && html("div", { class: "actions" }, this.#button("Undo", names, { tap: "undo", entry: id })),
    );
  }
}
