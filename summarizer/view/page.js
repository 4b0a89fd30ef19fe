const form = document.querySelector("form");
const { title, text, method, other, sentences, max_chars, compress, key } = form.elements;
const results = document.querySelector("#results");
const error = document.querySelector("#error");
let pending = new AbortController();
let timer;

function setLanguage(language) {
  document.documentElement.lang = document.body.dataset.ui = language;
}

async function explain(name, signal) {
  const number = (input) => (input.value ? Number(input.value) : null);
  const response = await fetch("explain", {
    method: "POST",
    signal,
    headers: { "Content-Type": "application/json", "X-API-Key": key.value },
    body: JSON.stringify({
      text: text.value,
      title: title.value,
      method: name,
      sentences: number(sentences),
      max_chars: number(max_chars),
      compress: compress.checked,
    }),
  });
  if (response.status === 401) document.querySelector("#key").hidden = false;
  if (!response.ok) throw new Error((await response.json()).error);
  return response.text();
}

async function update() {
  pending.abort();
  const { signal } = (pending = new AbortController());
  const names = text.value.trim() ? [method.value, other.value].filter(Boolean) : [];
  results.setAttribute("aria-busy", "true");
  try {
    // The server renders each view, and escapes everything that came from the article.
    results.innerHTML = (await Promise.all(names.map((name) => explain(name, signal)))).join("");
    error.textContent = "";
  } catch (failure) {
    if (signal.aborted) return;
    results.replaceChildren();
    error.textContent = failure.message;
  }
  results.setAttribute("aria-busy", "false");
}

async function copy(button) {
  const summary = button.closest(".result").querySelector(".summary");
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(summary.textContent);
  } else {
    // Browsers offer the clipboard only over HTTPS and on localhost.
    getSelection().selectAllChildren(summary);
    document.execCommand("copy");
  }
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(update, 200);
});
results.addEventListener("click", (event) => {
  const button = event.target.closest(".copy");
  if (button) copy(button);
});
document.querySelector("#sample").addEventListener("click", (event) => {
  text.value = event.currentTarget.dataset.text;
  text.focus();
  update();
});
document.querySelector("#language").addEventListener("click", () => {
  setLanguage(document.body.dataset.ui === "zh" ? "en" : "zh");
});
setLanguage(navigator.language.startsWith("zh") ? "zh" : "en");
update();
