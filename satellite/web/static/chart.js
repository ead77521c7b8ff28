// The rehearsal. Shapes are SVG stretched to fit; labels are HTML, so they keep their size at any width.

import { html, remark, svg } from "./dom.js";

const percent = (share) => `${(100 * share).toFixed(2)}%`;
const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: 1, useGrouping: false });
const canvas = (...shapes) => svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...shapes);
let clips = 0;

export function chart({ summary, warns, tracks, runs, days }) {
  const picture = html(
    "div",
    { class: "picture", role: "img", "aria-label": inWords(tracks, runs) },
    tracks.map((track) => (track.lines ? curve(track) : bars(track))),
    runs && marks(runs),
    html("div", { class: "days" }, days.slice(1).map(midnight), days.map(dayLabel)),
  );
  const title = html("span", { class: "eyebrow" }, summary ? "Rehearsal" : "Last week");
  const caption = html("figcaption", {}, title, warns ? remark({ level: "warning", text: summary }) : summary);
  return html("figure", { class: "rehearsal" }, caption, days.length && picture);
}

function midnight({ from }) {
  return html("i", { class: "midnight", style: { left: percent(from) } });
}

function dayLabel({ from, to, label }) {
  return html("span", { style: { left: percent(from), width: percent(to - from) } }, to - from > 0.085 && label);
}

function range(values) {
  return [Math.min(...values), Math.max(...values)];
}

function extent({ lines, unit }) {
  const values = lines.flat().map(([, value]) => value);
  return values.length ? `${[...new Set(range(values).map(figure))].join(" to ")} ${unit}`.trim() : "no readings";
}

function track(kind, name, detail, plot) {
  const title = html("p", { class: "title" }, html("span", {}, name), html("span", {}, detail));
  return html("div", { class: `track ${kind}` }, title, html("div", { class: "plot" }, plot));
}

function curve(readings) {
  const { name, limits, lines } = readings;
  const [low, high] = range([...lines.flat().map(([, value]) => value), ...limits.map((one) => one.value)]);
  const y = (value) => (high > low ? 90 - (82 * (value - low)) / (high - low) : 50);
  const paths = lines.map((line) => `M${line.map(([x, value]) => `${100 * x} ${y(value)}`).join("L")}`);
  const areas = paths.map((path, at) => `${path}V100H${100 * lines[at][0][0]}Z`);
  const beyond = limits.flatMap(({ side, value }) => {
    const id = `beyond-${++clips}`;
    const box = side === "above" ? { y: 0, height: y(value) } : { y: y(value), height: 100 };
    return [
      svg("clipPath", { id }, svg("rect", { width: 100, ...box })),
      svg("path", { class: "line beyond", d: paths.join(""), "clip-path": `url(#${id})` }),
    ];
  });
  const level = (value, text) => html("span", { class: "level", style: { top: `${y(value)}%` } }, text);
  const isClear = (value) => limits.every((limit) => Math.abs(y(limit.value) - y(value)) > 16);
  return track("curve", name, extent(readings), [
    canvas(
      svg("path", { class: "area", d: areas.join("") }),
      svg("path", { class: "line", d: paths.join("") }),
      limits.length === 1 && beyond,
    ),
    [...new Set([low, high])].filter(isFinite).filter(isClear).map((value) => level(value, figure(value))),
    limits.flatMap(({ value }) => [
      html("div", { class: "limit", style: { top: `${y(value)}%` } }),
      level(value, String(value)),
    ]),
  ]);
}

function bars({ name, state, spans }) {
  const bar = ([from, to]) => html("i", { style: { left: percent(from), width: percent(to - from) } });
  return track("bars", name, state, spans.map(bar));
}

function marks(runs) {
  const mark = ({ x, label }) => html("i", { title: label, style: { left: percent(x) } });
  return track(runs.length > 30 ? "runs many" : "runs", "Would have run", runs.length ? "" : "never", runs.map(mark));
}

function inWords(tracks, runs) {
  const said = tracks.map((one) => (one.lines ? `${one.name}: ${extent(one)}.` : `${one.name}: when it was ${one.state}.`));
  const latest = runs?.slice(-7).map((run) => run.label).join(", ");
  return ["The last week.", ...said, latest && `The latest runs: ${latest}.`].filter(Boolean).join(" ");
}
