// Leafing through the questions, and trying answers.

import { $, fill, on } from "./dom.js";
import { upload } from "./draft.js";
import { ask, latest } from "./server.js";

const NOTHING = { screen: "", facts: "", verdict: "" };

let chosen = { number: 1 };

const count = () => document.getElementsByName("question").length;

const load = latest(
  async () => {
    $("preview").ariaBusy = "true";
    return count() ? ask("preview", { ...upload(), ...chosen }) : null;
  },
  (reply) => {
    $("preview").ariaBusy = "false";
    fill(reply?.parts ?? NOTHING);
  },
);

export function forget() {
  chosen = { number: 1 };
  $("answer").value = "";
  fill(NOTHING);
}

/** After a check, show the same question as it is now. */
export function refresh() {
  $("preview").hidden = !count();
  if (!count()) return;
  chosen.number = Math.min(chosen.number, count());
  $(`question-${chosen.number}`).checked = true;
  load();
}

function turnTo(number) {
  chosen = { number, form: chosen.form };
  $("answer").value = "";
  fill({ verdict: "" });
  refresh();
}

on("change", "[name=question]", (radio) => {
  turnTo(Number(radio.value));
});

on("click", "#question-list label", (_label, event) => {
  if (event.detail) $("screen").scrollIntoView({ block: "nearest" }); // on a phone it is above
});

on("click", "[data-step]", (button) => {
  turnTo(((chosen.number - 1 + Number(button.dataset.step) + count()) % count()) + 1);
  const list = $("question-list");
  list.scrollTop = $(`question-${chosen.number}`).parentElement.offsetTop - list.clientHeight / 2;
});

on("click", "[data-form]", (button) => {
  chosen = { number: chosen.number, form: button.dataset.form };
  load();
});

on("click", "[data-answer]", (button) => {
  chosen.answer = $("answer").value = button.dataset.answer;
  load();
});

on("submit", "#try", (_form, event) => {
  event.preventDefault();
  chosen.answer = $("answer").value;
  load();
});
