// What is being edited: its undo, and its copy in the browser for as long as it is unsaved.

import { inBrowser, inTab } from '../storage.js';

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

/** A text that is equal for equal data. @param {unknown} value */
export const keyOf = (value) => JSON.stringify(value, inOrder);

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => keyOf(one) === keyOf(other);

/** It sends 'change', and 'drop' once it is discarded. @template {Content} C */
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

  /** A trail that does not lead to the present content is ignored. */
  set trail(steps) {
    if (same(steps[steps.length - 1], this.content)) this.#past = steps.slice(0, -1);
  }

  /** Takes this origin and content, in a step that can be undone. @param {Origin} origin @param {Content} content */
  adopt(origin, content) {
    this.origin = origin;
    if (same(content, this.content)) this.#become(this.content);
    else this.change((copy) => Object.assign(copy, content));
  }

  /** Takes what this file holds, in a step that can be undone. @param {Opened} opened */
  load({ file, base, content }) {
    this.adopt({ file, base, pristine: content }, content);
  }

  /** Notes that the draft is saved in this file. Edits made since it was `sent` stay. @param {Opened} opened @param {C} sent */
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

const newId = () => `${Date.now()}-${Math.floor(Math.random() * 1e6)}`;

/** Keeps another browser's draft apart, if this browser has a different one under that key. @param {string} key @param {string} text */
export function keepBeside(key, text) {
  const [prefix] = key.match(/^draft "[^"]*" /) ?? [];
  if (!prefix) return;
  const { origin, ...rest } = JSON.parse(text);
  const aside = keyOf({ ...rest, origin: { ...origin, file: null, pristine: null } });
  if (!inBrowser.keys().some((each) => inBrowser.get(each) === aside))
    inBrowser.set(prefix + newId(), aside);
}

/**
 * The draft that had the id `was` has this `state` now, or has been dropped.
 * @typedef {{was: string, state?: {id: string, origin: Origin, content: Content}}} News
 */

/** The drafts of one boards folder. Every tab hears of each change, so that all hold the same. */
export class Drafts {
  /** @type {Set<Draft<any>>} */
  #open = new Set();
  #isFollowing = false;
  #prefix;
  #tabs;

  /** @param {string} folder */
  constructor(folder) {
    this.#prefix = `draft ${JSON.stringify(folder)} `;
    this.#tabs = new BroadcastChannel(inBrowser.prefix + this.#prefix);
    this.#tabs.onmessage = ({ data }) => this.#follow(data);
    addEventListener('beforeunload', (event) => inBrowser.isWhole || event.preventDefault());
    addEventListener('pagehide', () => {
      for (const { id, trail } of this.#open) inTab.set(this.#prefix + id, JSON.stringify(trail));
    });
  }

  /** @template {Content} C @param {C} content @param {Partial<Origin>} origin */
  begin(content, origin = {}, id = newId()) {
    const draft = new Draft(id, content, { file: null, base: null, pristine: null, ...origin });
    draft.trail = JSON.parse(inTab.get(this.#prefix + id) ?? '[]');
    this.#open.add(draft);
    draft.addEventListener('change', () => this.#isFollowing || this.#share(draft));
    if (draft.isUnsaved) this.#store(draft);
    return draft;
  }

  /** @param {string} id @returns {Draft<any> | undefined} */
  find(id) {
    const known = [...this.#open].find((draft) => draft.id === id);
    const stored = known ? null : this.#read(id);
    return stored ? this.begin(stored.content, stored.origin, id) : known;
  }

  unsaved() {
    const keys = inBrowser.keys().filter((key) => key.startsWith(this.#prefix));
    const ids = keys.map((key) => key.slice(this.#prefix.length));
    const drafts = ids.sort().map((id) => this.find(id));
    return drafts.flatMap((draft) => (draft?.isUnsaved ? [draft] : []));
  }

  /** Makes a draft's edits into a draft of no file, which the shelf lists. @param {Draft<any>} draft */
  setAside({ content, origin }) {
    this.begin(content, { base: origin.base });
  }

  /** @param {Draft<any>} draft */
  drop(draft) {
    inBrowser.remove(this.#prefix + draft.id);
    this.#announce({ was: draft.id });
  }

  /** @param {Draft<any>} draft */
  #share(draft) {
    const { id: was, origin, content } = draft;
    const id = origin.file ? idOfFile(origin.file) : was;
    if (id !== was) {
      const displaced = this.find(id);
      if (displaced?.isUnsaved && !same(displaced.content, content)) this.setAside(displaced);
      inBrowser.remove(this.#prefix + was);
      draft.id = id;
    }
    this.#store(draft);
    this.#announce({ was, state: { id, origin, content } }, draft);
  }

  /** @param {News} news @param {Draft<any>} [source] */
  #announce(news, source) {
    this.#tabs.postMessage(news);
    this.#follow(news, source);
  }

  /** @param {News} news @param {Draft<any>} [source] */
  #follow({ was, state }, source) {
    this.#isFollowing = true;
    for (const draft of this.#open) {
      if (draft === source || ![was, state?.id].includes(draft.id)) continue;
      if (state) {
        draft.id = state.id;
        draft.adopt(state.origin, state.content);
      } else {
        this.#open.delete(draft);
        draft.dispatchEvent(new Event('drop'));
      }
    }
    this.#isFollowing = false;
  }

  /** @param {Draft<any>} draft */
  #store(draft) {
    const [key, { origin, content }] = [this.#prefix + draft.id, draft];
    if (!draft.isUnsaved) inBrowser.remove(key);
    else inBrowser.set(key, keyOf({ version: VERSION, origin, content }));
  }

  /** @param {string} id @returns {{origin: Origin, content: Content} | null} */
  #read(id) {
    try {
      const stored = JSON.parse(inBrowser.get(this.#prefix + id) ?? '');
      return stored.version === VERSION ? stored : null;
    } catch {
      return null;
    }
  }
}
