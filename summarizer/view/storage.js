// What the browser keeps: the form for this tab, and the language and the corrections for good.

/** Values as JSON under a prefix. A browser may refuse storage, and the page then works without. */
class Store {
  constructor(area, name) {
    this.area = area;
    // Two services behind one proxy share an origin.
    this.prefix = `summarizer:${location.pathname}:${name}:`;
  }

  #using(action, otherwise) {
    try {
      return action(window[this.area]);
    } catch {
      return otherwise;
    }
  }

  get(key) {
    return this.#using((area) => JSON.parse(area.getItem(this.prefix + key)), null);
  }

  /** Whether it was kept. */
  set(key, value) {
    return this.#using((area) => area.setItem(this.prefix + key, JSON.stringify(value)) ?? true, false);
  }

  delete(key) {
    this.#using((area) => area.removeItem(this.prefix + key));
  }

  keys() {
    const own = this.#using(Object.keys, []).filter((key) => key.startsWith(this.prefix));
    return own.map((key) => key.slice(this.prefix.length)).sort();
  }
}

export const draft = new Store("sessionStorage", "draft");
export const preferences = new Store("localStorage", "preference");
// A key for each article, so that two tabs never overwrite each other's work.
export const corrections = new Store("localStorage", "correction");
