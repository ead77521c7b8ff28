// One automation as When, If and Then cards.

import { html } from "./dom.js";

const ROLES = { when: "When", if: "If", then: "Then" };
const MARKS = { new: "New: ", gone: "Removed: ", hole: "Still open: " };

export const BLANK = {
  blank: true,
  branches: [
    {
      when: [{ text: "Something happens" }],
      if: [{ text: "Something else is so" }],
      then: [{ text: "Your home does this" }],
    },
  ],
};

export function cards({ name, was, branches, prose, blank, off }) {
  return html(
    "article",
    { class: blank ? "rule placeholder" : "rule" },
    html("p", { class: "eyebrow" }, blank ? "Draft" : was == null ? "New automation" : "Changing", off && html("span", { class: "badge" }, "Switched off")),
    html("h2", {}, was && was !== name && [html("del", {}, was), " "], name || (blank ? "Your rule takes shape here" : "Taking shape")),
    branches.map(branch),
    prose && html("p", { class: "prose" }, prose),
  );
}

function branch(lines) {
  const filled = Object.keys(ROLES).filter((role) => lines[role].length);
  return html("div", { class: "branch" }, filled.map((role) => card(role, lines[role])));
}

function card(role, lines) {
  const joiner = { when: "or", if: "and" }[role];
  const first = lines.findIndex((one) => one.mark !== "gone");
  const items = lines.map((one, at) => line(one, first >= 0 && at > first && joiner));
  return html("section", { class: `card ${role}` }, html("h3", {}, ROLES[role]), html("ul", {}, items));
}

function line({ text, mark, question }, joiner) {
  return html(
    "li",
    { class: mark },
    html("span", { class: "unseen" }, MARKS[mark]),
    joiner && html("span", { class: "joiner" }, `${joiner} `),
    html(mark === "gone" ? "del" : "span", { class: "text" }, text || (!question && "Not said yet")),
    question && html("span", { class: "question" }, question),
  );
}
