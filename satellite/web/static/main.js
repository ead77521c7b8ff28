import { byId, setText } from "./dom.js";
import { Link } from "./link.js";
import { Lists } from "./lists.js";
import { Talk } from "./talk.js";

const VIEWS = ["conversation", "automations", "changes"];
const REFUSAL_MS = 10000;
const LOST = "The satellite isn't answering. This page will carry on as soon as it is back.";
const STATES = {
  idle: "Ready",
  listening: "Listening",
  thinking: "Thinking",
  verifying: "Verifying",
  saving: "Saving",
  speaking: "Speaking",
  confirming: "Waiting for a yes",
  muted: "Muted",
  error: "Typing only",
  lost: "Offline",
};

// The satellite's sections (you, talk, automations, findings, checking, changes, trouble), and our own.
const page = { lost: false, waiting: false, refusal: null, findings: {} };
const talk = new Talk(send);
const lists = new Lists(send);
const link = new Link(onNews, onLost);
let refusalTimer;

function onNews({ done, ...sections }) {
  if (!done && !page.lost && !Object.keys(sections).length) return;
  Object.assign(page, sections, { lost: false });
  if (done) {
    Object.assign(page, { waiting: false, refusal: done.refusal });
    talk.delivered(!done.refusal);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => show({ refusal: null }), REFUSAL_MS);
  }
  show();
}

function onLost() {
  talk.delivered(false);
  // A satellite that has restarted counts its revisions afresh.
  show({ lost: true, waiting: false, talk: page.talk && { ...page.talk, revision: null } });
}

// Everything names the revision that is on screen, so that a yes can't land on another draft.
function send(message) {
  link.send({ ...message, revision: page.talk.revision });
  location.hash = "conversation";
  show({ waiting: true, refusal: null });
}

function show(news) {
  Object.assign(page, news);
  const state = page.lost ? "lost" : page.talk?.status;
  page.canAct = Boolean(page.you?.admin && page.talk?.revision != null && !page.waiting);
  byId("status").dataset.state = state ?? "";
  setText(byId("state"), STATES[state] ?? "Connecting");
  setText(byId("place"), page.talk?.place ?? "");
  setText(byId("banner"), page.lost ? LOST : (page.trouble ?? page.refusal ?? ""));
  if (page.you) byId("sign-out").title = `Sign out ${page.you.name}`;
  if (page.you && page.talk) {
    talk.show(page);
    lists.show(page);
  }
}

function showView() {
  const chosen = VIEWS.find((view) => location.hash === `#${view}`) ?? VIEWS[0];
  for (const view of VIEWS) {
    byId(`${view}-view`).hidden = view !== chosen;
    document.querySelector(`nav [href="#${view}"]`).setAttribute("aria-current", view === chosen && "page");
  }
  talk.reveal();
}

addEventListener("hashchange", showView);
showView();
