// The form: keeps what is typed, asks the service, and shows its answer in one of the two views.

import { Fault, post, worded } from "./api.js";
import { showDesk } from "./desk.js";
import { $, copyText } from "./dom.js";
import { draft, preferences } from "./storage.js";

const TYPING_PAUSE = 200; // Milliseconds.

const form = $("#request");
const fields = form.elements;
let pending = new AbortController();
let timer;

function setLanguage(language) {
  document.documentElement.lang = document.body.dataset.ui = language;
  for (const option of form.querySelectorAll("option[data-zh]")) option.text = option.dataset[language];
}

function restore(values) {
  for (const field of fields) {
    const value = values[field.name];
    if (field.type === "radio" || field.type === "checkbox") field.checked = field.value === value;
    else if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value ?? "";
  }
}

function count(name) {
  const digits = fields[name].value.normalize("NFKC").trim(); // A Chinese keyboard may type ８０.
  if (digits && !/^0*[1-9]\d{0,8}$/.test(digits)) throw new Fault("not_a_count", { field: name });
  return digits ? Number(digits) : null;
}

function ask(path, options, signal) {
  const { text, title, language, markup, key } = fields;
  const article = { text: text.value, title: title.value || null, language: language.value || null, markup: markup.value };
  return post(path, { ...article, ...options }, key?.value ?? "", signal);
}

async function deskAnswer(signal) {
  const answer = JSON.parse(await ask("desk", {}, signal));
  if (!answer.record.summary) throw new Fault("no_sentence");
  return answer;
}

/** A method that fails has a message for its column, and leaves the other alone. */
async function columns(signal) {
  const budget = { sentences: count("sentences"), max_chars: count("max_chars"), compress: fields.compress.checked };
  const methods = [fields.method.value, fields.other.value].filter(Boolean);
  const answers = await Promise.allSettled(methods.map((method) => ask("explain", { method, ...budget }, signal)));
  if (answers.every(({ reason }) => reason)) throw answers[0].reason;
  // The service renders each view, and escapes everything that came from the article.
  return answers.map(({ value, reason }) => (reason ? worded(reason) : document.createRange().createContextualFragment(value)));
}

async function outcome(signal) {
  try {
    if (fields.text.value.trim()) {
      return fields.view.value === "desk" ? { desk: await deskAnswer(signal) } : { results: await columns(signal) };
    }
    if (fields.key) await ask("summarize", {}, signal); // Only to check the key.
    return {};
  } catch (fault) {
    return { fault };
  }
}

async function update(signal) {
  const { desk, results = [], fault } = await outcome(signal);
  if (signal.aborted) return;
  showDesk(desk);
  $("#results").replaceChildren(...results);
  $("#error").replaceChildren(...(fault ? [worded(fault)] : []));
  $("#empty").hidden = Boolean(fault || fields.text.value.trim());
  setWaiting(false);
}

/** While it waits, what is shown belongs to an older text, and can be neither copied nor edited. */
function setWaiting(waiting) {
  $("#output").inert = waiting;
  $("#waiting").hidden = !waiting;
}

function changed(pause = 0) {
  const values = Object.fromEntries(new FormData(form));
  if (!draft.set("form", values)) draft.delete("form");
  document.body.dataset.view = values.view;
  fields.sentences.placeholder = values.max_chars.trim() ? "—" : "3";
  if (values.text.trim()) $("#empty").hidden = true;
  setWaiting(true);
  pending.abort();
  pending = new AbortController();
  clearTimeout(timer);
  timer = setTimeout(update, pause, pending.signal);
}

form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("input", ({ target }) => {
  if (target.form === form) changed(TYPING_PAUSE);
});
$("#work").addEventListener("click", ({ target }) => {
  if (target.closest(".retry")) changed();
  const button = target.closest(".result .copy");
  if (button) copyText($(".summary", button.closest(".result")).textContent, button);
});
$("#sample").addEventListener("click", ({ currentTarget }) => {
  const samples = JSON.parse(currentTarget.dataset.samples);
  fields.text.value = samples[fields.language.value || document.body.dataset.ui] ?? Object.values(samples)[0];
  fields.text.focus();
  changed();
});
$("#language").addEventListener("click", () => {
  setLanguage(document.body.dataset.ui === "zh" ? "en" : "zh");
  preferences.set("language", document.body.dataset.ui);
});

setLanguage(preferences.get("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en"));
restore(draft.get("form") ?? { view: "desk" });
if (fields.key && !fields.key.value) fields.key.focus();
changed();
