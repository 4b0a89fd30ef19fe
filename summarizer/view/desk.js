// The desk: shows a sheet, turns clicks and keys into corrections, and keeps them.

import { worded } from "./api.js";
import { $, copyText, fromTemplate } from "./dom.js";
import { Sheet, SLOTS } from "./sheet.js";
import { corrections } from "./storage.js";

const PENS = [...SLOTS, "junk"];
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

const desk = $("#desk");
const article = $("#clauses");
const newTag = $("#tags input");
let sheet;

const pen = () => $("#pens :checked").value;

/** With no answer, the desk is put away. */
export function showDesk(answer) {
  desk.hidden = !answer;
  if (!answer) return;
  const { record, clauses, review } = answer;
  sheet = new Sheet(answer, corrections.get(record.id));
  article.replaceChildren();
  clauses.forEach(({ start, end }, number) => {
    const element = document.createElement("span");
    element.textContent = sheet.slice(start, end);
    element.tabIndex = number ? -1 : 0; // One stop for Tab; the arrow keys do the rest.
    element.dataset.number = number;
    element.setAttribute("role", "checkbox");
    article.append(sheet.slice(clauses[number - 1]?.end ?? start, start), element);
  });
  for (const slot of SLOTS) {
    const reasons = review[slot].map((code) => fromTemplate(`review-${code}`) ?? code);
    $(`[data-slot=${slot}] .review`).replaceChildren(...reasons);
  }
  for (const element of desk.querySelectorAll(".summary, .article, .keywords")) element.lang = record.lang;
  $("#marked-up").hidden = !answer.marked_up;
  paint();
}

function paint() {
  const { record, answer } = sheet;
  const current = pen();
  answer.clauses.forEach((clause, number) => {
    const pens = PENS.filter((name) => sheet.has(name, clause));
    article.children[number].className = pens.map((name) => `${name}-ink`).join(" ");
    article.children[number].setAttribute("aria-checked", pens.includes(current));
  });
  for (const slot of SLOTS) {
    const [length, limit] = [[...record[slot]].length, answer.limits[slot]];
    $(`[data-slot=${slot}] .summary`).textContent = record[slot];
    for (const place of desk.querySelectorAll(`[data-slot=${slot}]`)) {
      $(".count", place).textContent = `${length} / ${limit}`;
      place.classList.toggle("too-long", length > limit);
    }
  }
  $("#tags ul").replaceChildren(...record.keywords.map((tag) => fromTemplate("tag", { tag })));
  paintSaved();
}

function paintSaved() {
  const ids = corrections.keys();
  const saved = ids.includes(sheet?.record.id);
  $("#corrections output").textContent = ids.length;
  $("#download").disabled = $("#clear").disabled = !ids.length;
  $("#saved").hidden = $("#reset").hidden = !saved;
  $("#approve").hidden = saved;
}

function save() {
  const kept = corrections.set(sheet.record.id, sheet.record);
  $("#error").replaceChildren(...(kept ? [] : [worded({ code: "not_saved" })]));
  if (!kept) $("#error").scrollIntoView();
  paint();
  $("#saved").hidden = !kept;
}

function focusClause(element) {
  $("[tabindex='0']", article).tabIndex = -1;
  element.tabIndex = 0;
  element.focus();
}

function toggle(element) {
  focusClause(element);
  sheet.toggle(pen(), sheet.answer.clauses[element.dataset.number]);
  save();
}

function download() {
  const lines = corrections.keys().map((id) => `${JSON.stringify(corrections.get(id))}\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  link.download = `corrections-${new Date().toLocaleDateString("sv")}.jsonl`; // As 2027-01-02.
  link.click();
  URL.revokeObjectURL(link.href);
}

article.addEventListener("click", ({ target }) => {
  if (target !== article && getSelection().isCollapsed) toggle(target);
});
article.addEventListener("mousedown", (event) => {
  if (event.detail > 1) event.preventDefault(); // Two quick clicks toggle twice, and select nothing.
});
article.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === " " || key === "Enter") {
    toggle(target);
  } else if (key in STEPS) {
    const number = Number(target.dataset.number) + STEPS[key];
    focusClause(article.children[Math.min(Math.max(number, 0), article.children.length - 1)]);
  } else if (PENS[key - 1]) {
    $(`#pens [value=${PENS[key - 1]}]`).checked = true;
    paint();
  } else {
    return;
  }
  event.preventDefault();
});
$("#pens").addEventListener("change", paint);

for (const button of desk.querySelectorAll(".copy")) {
  const { slot } = button.closest("section").dataset;
  button.addEventListener("click", () => copyText(sheet.record[slot] ?? sheet.record.keywords.join(", "), button));
}
$("#tags form").addEventListener("submit", (event) => {
  event.preventDefault();
  const tags = newTag.value.split(/[,，、]/).map((tag) => tag.trim()).filter(Boolean);
  newTag.value = "";
  if (!tags.length) return;
  sheet.record.keywords = [...new Set([...sheet.record.keywords, ...tags])];
  save();
});
$("#tags ul").addEventListener("click", ({ target, currentTarget: list }) => {
  const number = [...list.children].indexOf(target.closest("button")?.parentElement);
  if (number < 0) return;
  sheet.record.keywords.splice(number, 1);
  save();
  $("button", list.children[number] ?? $("#tags form")).focus();
});
$("#approve").addEventListener("click", () => {
  save();
  $("#reset").focus();
});
$("#reset").addEventListener("click", () => {
  corrections.delete(sheet.record.id);
  showDesk(sheet.answer);
  $("#approve").focus();
});
$("#download").addEventListener("click", download);
$("#clear").addEventListener("click", ({ currentTarget }) => {
  if (!confirm(currentTarget.dataset[document.body.dataset.ui])) return;
  for (const id of corrections.keys()) corrections.delete(id);
  paintSaved();
});
addEventListener("storage", paintSaved); // From another tab.
paintSaved();
