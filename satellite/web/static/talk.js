// The conversation: what was said, the draft, and the ways to answer.

import { BLANK, cards } from "./cards.js";
import { chart } from "./chart.js";
import { byId, html, remark, setText, showAll } from "./dom.js";

// A finger that is already on its way must not save a draft that has only just replaced another.
export const SETTLE_MS = 700;

export class Talk {
  #page;
  #shown = "";
  #cards = {};
  #typed = "";
  #revision;
  #begunAt;
  #settling;

  constructor(send) {
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = byId("typed").value.trim();
      if (!text || !this.#page?.canAct) return;
      this.#typed = text;
      byId("typed").value = "";
      // A yes counts only for a draft that has stood since before its first letter.
      const { revision } = this.#page.talk;
      send({ text, revision: this.#begunAt === revision && !this.#settling ? revision : null });
    });
    byId("typed").addEventListener("beforeinput", ({ target }) => {
      const afresh = target.selectionEnd - target.selectionStart === target.value.length;
      if (afresh) this.#begunAt = this.#page?.talk.revision;
    });
    for (const tap of ["confirm", "cancel"]) {
      byId(tap).addEventListener("click", () => {
        if (byId(tap).getAttribute("aria-disabled") === "false") send({ tap, text: byId(tap).textContent });
      });
    }
  }

  // Words that didn't get through are given back.
  delivered(taken) {
    if (!taken && !byId("typed").value) byId("typed").value = this.#typed;
    this.#typed = "";
  }

  close() {
    clearTimeout(this.#settling);
  }

  show(page) {
    this.#page = page;
    const { turns, hearing, lapsed, draft } = page.talk;
    const hadFocus = byId("decision").contains(document.activeElement);
    showAll(byId("turns"), turns.flatMap(lines), line);
    setText(byId("hearing"), hearing);
    byId("hearing").hidden = !hearing;
    setText(byId("lapsed"), lapsed ?? "");
    byId("quiet").hidden = Boolean(turns.length || hearing);
    byId("draft").classList.toggle("blank", !draft?.rules.length && !draft?.confirm);
    byId("draft").classList.toggle("closed", !draft);
    const rules = draft?.rules.length || draft?.confirm ? draft.rules : [BLANK];
    showAll(byId("rules"), rules.flatMap(parts), (part) => (part.rule ? cards(part.rule) : chart(part.chart)));
    showAll(byId("remarks"), draft?.remarks ?? [], remark);
    this.#showControls();
    if (hadFocus && !draft) byId("transcript").focus();
    const worded = JSON.stringify(rules.map((rule) => rule.branches));
    if (worded !== this.#cards.worded) this.#cards = { worded, turn: turns.at(-1)?.number };
    const shown = JSON.stringify([turns, draft]);
    if (shown !== this.#shown) this.reveal();
    this.#shown = shown;
  }

  // Where both don't fit, a draft that the latest turn changed is shown from its top, and else that turn.
  reveal() {
    const turn = [...byId("turns").querySelectorAll(".turn")].at(-1);
    const first = this.#cards.turn === this.#page?.talk.turns.at(-1)?.number ? byId("draft") : turn;
    byId("transcript").scrollTop = byId("transcript").scrollHeight;
    byId("scroller").scrollTop = first?.offsetParent ? first.offsetTop - 8 : byId("scroller").scrollHeight;
  }

  #showControls() {
    const { talk, you, canAct, waiting } = this.#page;
    if (talk.revision !== this.#revision) {
      this.#revision = talk.revision;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        this.#settling = null;
        this.#showControls();
      }, SETTLE_MS);
    }
    byId("decision").hidden = !talk.draft || !you.admin;
    byId("confirm").hidden = !talk.draft?.confirm;
    const busy = waiting?.tap === "confirm" || talk.status === "saving";
    const label = talk.draft?.confirm ?? "";
    setText(byId("confirm"), busy ? (label === "Save" ? "Saving…" : "Working…") : label);
    setText(byId("cancel"), label === "Yes" ? "No" : "Cancel");
    byId("confirm").classList.toggle("busy", busy);
    byId("confirm").setAttribute("aria-disabled", !canAct || Boolean(this.#settling));
    for (const id of ["cancel", "send"]) byId(id).setAttribute("aria-disabled", !canAct);
    byId("typed").disabled = !you.admin;
    byId("typed").placeholder = you.admin ? "Type what you would say" : "Only administrators can type here";
  }
}

// A chart comes later than its cards, which then stay as they are.
function parts({ chart, ...rule }, at) {
  return [{ at, rule }, ...(chart ? [{ at, chart }] : [])];
}

function lines({ number, who, heard, said }) {
  return [{ number, who, heard }, ...(said ? [{ number, said }] : [])];
}

function line({ who, heard, said }) {
  if (said) return html("p", { class: "said" }, html("span", { class: "unseen" }, "saywhen: "), said);
  return html("div", { class: "turn" }, html("p", { class: "who" }, who ?? "Spoken"), html("p", { class: "heard" }, heard));
}
