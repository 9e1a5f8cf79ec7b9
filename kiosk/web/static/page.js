// The way through the page: bring a file, check it, mend it, take it away.

import { $, complain, fill, on, phrase, saveFile } from "./dom.js";
import { begin, draft, keep, upload } from "./draft.js";
import * as editor from "./editor.js";
import { speak } from "./language.js";
import * as preview from "./preview.js";
import { ask, bytesOf, contentOf, fetched, latest } from "./server.js";

const TYPING_PAUSE_MS = 1000;
const BLANK = {
  text: "",
  parts: { summary: "", look: "", options: "", problems: "", sheets: "", questions: "", games: "" },
};
/** These choices may bring in pictures that the kept file lacks. */
const CHOICES_OF_READING = "#layout, #direction, fieldset *";

let typing = null;

const check = latest(
  async () => {
    clearTimeout(typing);
    typing = null;
    complain("");
    return draft.file || editor.text().trim() ? ask("check", upload()) : BLANK;
  },
  (report) => {
    if (!report || typing) return; // its lines may have moved, and another check is due
    if (report.kept && draft.file) keep(report.kept);
    show(report);
    if (!document.querySelector("#options fieldset") && draft.options.columns) {
      delete draft.options.columns; // they were another table's
      if (draft.file) draft.kept = null;
      check();
    }
  },
);

function show({ playable, text, locked, parts }) {
  const top = $("editor").getBoundingClientRect().top;
  fill(parts);
  document.body.classList.toggle("checked", Boolean(parts.summary));
  $("result").hidden = !parts.summary;
  $("take").hidden = $("playing").hidden = !playable;
  $("writing").hidden = Boolean(draft.file) && text === null;
  $("text").readOnly = $("unlocked").hidden = Boolean(locked);
  $("locked").hidden = !locked;
  if (draft.file && editor.text() !== (text ?? "")) editor.setText(text ?? "");
  if (document.activeElement === $("text")) {
    scrollBy(0, $("editor").getBoundingClientRect().top - top); // the text stays under the cursor
  }
  for (const option of $("options").querySelectorAll("[selected]")) option.selected = true;
  editor.mark(document.querySelectorAll("#problem-list li"));
  const first = document.querySelector("#problem-list button");
  if (first && !document.querySelector("#problem-list [tabindex='0']")) {
    first.tabIndex = 0;
    $("problem-list").tabIndex = -1;
  }
  preview.refresh();
}

async function open(file) {
  if (!file) return;
  const content = await contentOf(file);
  if (content === null || (draft.unsaved && !confirm(phrase("replace")))) return;
  const options = file.name && file.name === draft.name ? draft.options : {};
  begin({ name: file.name, file: { data: content }, options });
  preview.forget();
  show(BLANK);
  await check();
  $("result").focus();
}

function goToFirstProblem() {
  editor.goTo(Number(document.querySelector("#problem-list [data-go]")?.dataset.go ?? 1));
}

function edited() {
  draft.file = null;
  draft.unsaved = Boolean(editor.text());
  if (!draft.unsaved) Object.assign(draft, { name: "", kept: null, options: {} });
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = null;
    check();
  }, TYPING_PAUSE_MS);
}

on("click", "#choose", () => $("file").click());
on("change", "#file", async (input) => {
  await open(input.files[0]);
  input.value = ""; // or the same file could not be chosen again
});
on("click", "[data-starter]", async (button) => {
  const content = await fetched(`starter/${button.dataset.starter}`, (reply) => reply.blob());
  if (!content) return;
  await open(new File([content], ""));
  if (button.dataset.starter === "template" && draft.file) goToFirstProblem();
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") open(event.dataTransfer.files[0]);
  });
}

on("input", "#text", edited);
on("click", "#check", () => (draft.file || editor.text().trim() ? check() : $("text").focus()));

/** The choice for one table. Taking the other side's column swaps the two. */
function chooseColumns(table, field) {
  const [asked, answered] = table.querySelectorAll("select");
  if (asked.value === answered.value) {
    (field === asked ? answered : asked).value = field.dataset.before;
  }
  for (const select of [asked, answered]) select.dataset.before = select.value;
  const chosen = {
    sheet: table.dataset.sheet,
    table: Number(table.dataset.table),
    asked: Number(asked.value),
    answered: Number(answered.value),
    leftOut: table.querySelector("[type=checkbox]")?.checked === false,
  };
  const isOther = (other) => other.sheet !== chosen.sheet || other.table !== chosen.table;
  draft.options.columns = [...(draft.options.columns ?? []).filter(isOther), chosen];
}

on("change", "#options :is(select, input)", (field) => {
  const table = field.closest("fieldset");
  if (table) chooseColumns(table, field);
  else draft.options[field.id] = field.value;
  if (field.id === "layout") delete draft.options.columns;
  if (draft.file && field.matches(CHOICES_OF_READING)) draft.kept = null;
  check();
});

on("click", "#again", async () => {
  if (draft.unsaved && !confirm(phrase("replace"))) return;
  begin();
  editor.setText("");
  preview.forget();
  await check();
  $("choose").focus();
});

on("click", "[data-go]", ({ dataset }) => {
  if (!$("writing").hidden) return editor.goTo(Number(dataset.go));
  ($(`row-${dataset.sheet}-${dataset.go}`) ?? $("edit"))?.focus();
});

// However many problems there are, they are one stop for the Tab key.
on("keydown", "#problem-list button", (button, event) => {
  const buttons = [...document.querySelectorAll("#problem-list button")];
  const next = buttons[buttons.indexOf(button) + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  [button.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
  next.parentElement.scrollIntoView({ block: "nearest" });
});

on("click", "[data-edit]", async () => {
  const file = draft.file;
  const reply = await ask("editable", upload());
  if (!reply || draft.file !== file) return;
  draft.file = null;
  draft.beside = reply.beside ?? draft.beside;
  editor.setText(reply.text);
  await check();
  goToFirstProblem();
  if (reply.notice) complain(reply.notice);
});

on("click", "#download", async () => {
  const text = editor.text();
  const reply = await ask("download", upload());
  if (!reply) return;
  saveFile(reply.name, reply.text ?? bytesOf(reply.data));
  draft.unsaved &&= editor.text() !== text;
});

on("click", "#save", () => {
  saveFile(`${draft.name.replace(/\.\w+$/, "") || phrase("untitled")}.txt`, editor.text());
  draft.unsaved = false;
});

on("click", "nav a", async (link, event) => {
  event.preventDefault();
  if (await speak(link.lang)) check();
});

on("click", "#error-message button", () => complain(""));

addEventListener("beforeunload", (event) => {
  if (draft.unsaved) event.preventDefault();
});
