// What the page keeps in the browser. Where that refuses, a text lasts until the page is left.

/** It sends 'refused' whenever a text could not be stored. */
class Store extends EventTarget {
  /** The site sets a prefix for its keys, as it may share its host with other pages. */
  prefix = '';
  /** @type {Map<string, string>} */
  #unstored = new Map();
  #storage;

  /** @param {() => Storage} storage a browser may refuse even to name it */
  constructor(storage) {
    super();
    this.#storage = storage;
  }

  /** @template T @param {(storage: Storage) => T} use */
  #tried(use) {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }

  get isWhole() {
    return !this.#unstored.size;
  }

  keys() {
    const stored = (this.#tried(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    const keys = stored.map((key) => key.slice(this.prefix.length));
    return [...new Set([...keys, ...this.#unstored.keys()])];
  }

  /** @param {string} key */
  get(key) {
    return this.#unstored.get(key) ?? this.#tried((all) => all.getItem(this.prefix + key)) ?? null;
  }

  /** @param {string} key @param {string} text */
  set(key, text) {
    try {
      this.#storage().setItem(this.prefix + key, text);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, text);
      this.dispatchEvent(new Event('refused'));
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#unstored.delete(key);
    this.#tried((all) => all.removeItem(this.prefix + key));
  }
}

export const inBrowser = new Store(() => localStorage);
export const inTab = new Store(() => sessionStorage);
