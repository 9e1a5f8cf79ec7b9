// A plain text area over a copy of its lines, which wrap alike and carry the numbers and marks.

import { $ } from "./dom.js";

const MOST_NUMBERED = 60_000;
const OTHER_LINE_ENDS = /[\v\f\x85\u2028\u2029]/g;

const area = $("text");
const copy = $("lines");
let lines = [];
let remarks = new Map();

export const text = () => area.value;

export function setText(value) {
  area.value = value;
  area.setSelectionRange(0, 0);
  mirror();
  mark([]);
  $("editor").scrollTop = 0;
}

/** Mark the lines of the listed problems, of which the worst come first. */
export function mark(problems) {
  for (const row of remarks.keys()) row.className = "";
  remarks = new Map();
  for (const problem of problems) {
    const row = copy.classList.contains("numbered") && copy.children[problem.dataset.line - 1];
    if (!row) continue;
    row.className ||= problem.dataset.severity;
    remarks.set(row, [...(remarks.get(row) ?? []), problem.querySelector("p")]);
  }
  explain();
}

export function goTo(line) {
  const end = area.value.split("\n", line).join("\n").length;
  area.setSelectionRange(end, end);
  area.focus({ preventScroll: true });
  const row = copy.children[line - 1];
  if (row) $("editor").scrollTop = row.offsetTop - $("editor").clientHeight / 3;
  explain();
  $("writing").scrollIntoView({ block: "nearest" });
}

/** Only what has changed is replaced, so marks move with their lines until the next check. */
function mirror() {
  const all = area.value.split("\n");
  const now = all.length <= MOST_NUMBERED ? all : [`${area.value}\n`];
  copy.classList.toggle("numbered", now === all);
  const shorter = Math.min(lines.length, now.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && lines[head] === now[head]) head++;
  while (head + tail < shorter && lines.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const old = [...copy.children].slice(head, lines.length - tail);
  const next = copy.children[lines.length - tail] ?? null;
  const rows = document.createDocumentFragment();
  for (const [place, line] of now.slice(head, now.length - tail).entries()) {
    rows.appendChild(old[place] ?? document.createElement("div")).textContent = line;
  }
  for (const row of old.slice(rows.childElementCount)) row.remove();
  copy.insertBefore(rows, next);
  lines = now;
  area.scrollTop = 0;
  $("tab").hidden = !area.value.includes("\t");
}

/** Repeat under the text what is wrong with the cursor's line. */
function explain() {
  const row = copy.children[area.value.slice(0, area.selectionStart).split("\n").length - 1];
  copy.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
  row?.setAttribute("data-cursor", "");
  $("here").replaceChildren(...(remarks.get(row) ?? []).map((remark) => remark.cloneNode(true)));
}

area.addEventListener("input", () => {
  const plain = area.value.replace(OTHER_LINE_ENDS, "\n"); // which the server counts as lines
  if (plain !== area.value) {
    const cursor = area.selectionStart;
    area.value = plain;
    area.setSelectionRange(cursor, cursor);
  }
  mirror();
});
// Cells pasted from a spreadsheet have tabs between them, and the Tab key leaves the text area.
$("tab").addEventListener("click", () => {
  area.focus();
  area.setRangeText("\t", area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
});
for (const type of ["keyup", "click"]) area.addEventListener(type, explain);
mirror();
