// Matching a search against a row. A time of day is found however either of them writes it.

const TIME = /\b(\d{1,2})(?:[:.](\d\d))? ?([ap])\.?m\b\.?|\b(\d{1,2}):(\d\d)\b|\b(noon|midday|midnight)\b/g;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

// In minutes since midnight. "7:30" may be either half of the day; "07:30" and "19:30" may not.
function readings([, hour, minute, half, bareHour, bareMinute, word]) {
  if (word) return [word === "midnight" ? 0 : 720];
  if (half) return [((hour % 12) + (half === "p" ? 12 : 0)) * 60 + Number(minute ?? 0)];
  const at = bareHour * 60 + Number(bareMinute);
  return bareHour.startsWith("0") || bareHour > 12 ? [at] : [at, (at + 720) % 1440];
}

export function indexed(text) {
  const words = folded(text);
  return { words, times: [...words.matchAll(TIME)].flatMap(readings) };
}

export function matcher(query) {
  const words = folded(query).replace(TIME, " ").split(/\s+/);
  const times = [...folded(query).matchAll(TIME)].map(readings);
  return (row) =>
    words.every((word) => row.words.includes(word)) && times.every((some) => some.some((at) => row.times.includes(at)));
}
