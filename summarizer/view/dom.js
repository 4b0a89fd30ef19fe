// What the other scripts need of the document.

export const $ = (selector, within = document) => within.querySelector(selector);

/** A copy of a template, or nothing. Its values are put in as text, never as markup. */
export function fromTemplate(id, values = {}) {
  const copy = document.getElementById(id)?.content.firstElementChild.cloneNode(true);
  for (const slot of copy?.querySelectorAll("[data-value]") ?? []) {
    const value = values[slot.dataset.value];
    slot.append(...(value instanceof Element ? labelOf(value) : [value.toLocaleString()]));
  }
  return copy;
}

function labelOf(input) {
  return [...input.labels[0].querySelectorAll(":scope > span")].map((s) => s.cloneNode(true));
}

export async function copyText(text, button) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // Browsers offer the clipboard only over HTTPS and on localhost.
    const put = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", put, { once: true });
    if (!document.execCommand("copy")) return document.removeEventListener("copy", put);
  }
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}
