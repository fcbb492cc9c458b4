// What is being edited: its undo, and its copy in the browser for as long as it is unsaved.

/** @import { Content, Opened } from './types.js' */
/**
 * @typedef {object} Origin
 * @property {string | null} file in the boards folder
 * @property {string | null} base the bytes that it was read from, whose comments a save keeps
 * @property {Content | null} pristine what need not be kept, as it can be had again
 */

const VERSION = 1; // of what the browser stores
const UNDO_DEPTH = 500;
const UNDO_DEPTH_OVER_A_RELOAD = 30;

/** @param {string} _ @param {any} value */
const inOrder = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);

/** It sends 'change'. @template {Content} C */
export class Draft extends EventTarget {
  /** @type {C[]} */
  #past = [];
  /** @type {C[]} */
  #future = [];
  /** @type {unknown} */
  #stroke = null;

  /** @param {string} id @param {C} content @param {Origin} origin */
  constructor(id, content, origin) {
    super();
    this.id = id;
    this.content = content;
    this.origin = origin;
  }

  get isUnsaved() {
    return !same(this.content, this.origin.pristine);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {(copy: C) => unknown} edit @param {unknown} stroke edits in a row that share one are undone together */
  change(edit, stroke = null) {
    const copy = structuredClone(this.content);
    edit(copy);
    if (same(copy, this.content)) return;
    if (!stroke || stroke !== this.#stroke) this.#past = [...this.#past, this.content];
    [this.#past, this.#future] = [this.#past.slice(-UNDO_DEPTH), []];
    this.#become(copy, stroke);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** The last steps that led here. @returns {C[]} */
  get trail() {
    return [...this.#past.slice(-UNDO_DEPTH_OVER_A_RELOAD), this.content];
  }

  /** One that leads elsewhere is ignored. */
  set trail(steps) {
    if (same(steps.at(-1), this.content)) this.#past = steps.slice(0, -1);
  }

  /** Takes this origin and content, in a step that can be undone. @param {Origin} origin @param {Content} content */
  adopt(origin, content) {
    this.origin = origin;
    if (same(content, this.content)) this.#become(this.content);
    else this.change((copy) => Object.assign(copy, content));
  }

  /** It is in this file now. Edits made since it was `sent` stay. @param {Opened} opened @param {C} sent */
  settle({ file, base, content }, sent) {
    this.origin = { file, base, pristine: content };
    this.#become(this.content === sent ? /** @type {C} */ (content) : this.content);
  }

  /** @param {C[]} source @param {C[]} wayBack */
  #travel(source, wayBack) {
    const content = source.pop();
    if (!content) return;
    wayBack.push(this.content);
    this.#become(content);
  }

  /** @param {C} content @param {unknown} stroke */
  #become(content, stroke = null) {
    [this.content, this.#stroke] = [content, stroke];
    this.dispatchEvent(new Event('change'));
  }
}

/** @param {string} file */
export const idOfFile = (file) => `file/${file}`;

/** The drafts of one boards folder. Other tabs share them. */
export class Drafts {
  /** @type {Map<string, Draft<any>>} */
  #open = new Map();
  /** Those for which the browser had no room. @type {Set<Draft<any>>} */
  #unstored = new Set();
  #prefix;

  /** @param {string} folder */
  constructor(folder) {
    this.#prefix = `draft ${JSON.stringify(folder)} `;
    addEventListener('beforeunload', (event) => this.#unstored.size && event.preventDefault());
    addEventListener('pagehide', () => {
      for (const { id, trail } of this.#open.values())
        sessionStorage.setItem(this.#prefix + id, JSON.stringify(trail));
    });
    addEventListener('storage', ({ key }) => {
      const id = key?.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : '';
      const stored = this.#read(id);
      if (stored) this.#open.get(id)?.adopt(stored.origin, stored.content);
    });
  }

  /** @template {Content} C @param {C} content @param {Partial<Origin>} origin @param {string} [id] */
  begin(content, origin = {}, id = `${Date.now()}-${Math.floor(Math.random() * 1e6)}`) {
    const draft = new Draft(id, content, { file: null, base: null, pristine: null, ...origin });
    draft.trail = JSON.parse(sessionStorage.getItem(this.#prefix + id) ?? '[]');
    this.#open.set(id, draft);
    draft.addEventListener('change', () => this.#store(draft));
    this.#store(draft);
    return draft;
  }

  /** @param {string} id @returns {Draft<any> | undefined} */
  find(id) {
    const stored = this.#open.has(id) ? null : this.#read(id);
    return stored ? this.begin(stored.content, stored.origin, id) : this.#open.get(id);
  }

  unsaved() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    const ids = keys.map((key) => key.slice(this.#prefix.length));
    const all = new Set([...ids.sort().map((id) => this.find(id)), ...this.#unstored]);
    return [...all].flatMap((draft) => (draft?.isUnsaved ? [draft] : []));
  }

  /** @param {Draft<any>} draft */
  drop(draft) {
    this.#open.delete(draft.id);
    this.#unstored.delete(draft);
    localStorage.removeItem(this.#prefix + draft.id);
  }

  /** @param {Draft<any>} draft */
  #store(draft) {
    const { origin, content } = draft;
    if (origin.file && draft.id !== idOfFile(origin.file)) {
      this.drop(draft);
      draft.id = idOfFile(origin.file);
      this.#open.set(draft.id, draft);
    }
    const key = this.#prefix + draft.id;
    try {
      if (!draft.isUnsaved) localStorage.removeItem(key);
      else
        localStorage.setItem(key, JSON.stringify({ version: VERSION, origin, content }, inOrder));
      this.#unstored.delete(draft);
    } catch {
      this.#unstored.add(draft);
    }
  }

  /** @param {string} id @returns {{origin: Origin, content: Content} | null} */
  #read(id) {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#prefix + id) ?? '');
      return stored.version === VERSION ? stored : null;
    } catch {
      return null;
    }
  }
}
