// The workshop: the shelf of files, or the editor of one.

import { attempt } from '../controls.js';
import { fill, html } from '../dom.js';
import { server } from '../refusals.js';
import { Drafts } from './draft.js';
import { Editor } from './editor.js';
import { draftAt, SHELF } from './places.js';
import { shelf } from './shelf.js';

export class Workshop {
  node = html('main', { class: 'workshop' });
  #stay = new AbortController();
  #folder;
  #drafts;

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#drafts = new Drafts(folder);
  }

  leave() {
    this.#stay.abort();
    this.#stay = new AbortController();
  }

  /** @param {string[]} place */
  async show(place) {
    const left = this.#stay.signal;
    fill(this.node);
    if (place[0]) document.querySelector('.toast.bad')?.remove(); // it was about another screen
    if (place[0]) await attempt(() => this.#edit(place, left));
    if (left.aborted || this.node.hasChildNodes()) return;
    history.replaceState(null, '', SHELF);
    /** @returns {Promise<void>} */
    const list = () =>
      attempt(async () => fill(this.node, await shelf(this.#drafts, this.#folder, left, list)));
    server.addEventListener('back', list, { signal: left });
    await list();
  }

  /** @param {string[]} place @param {AbortSignal} left */
  async #edit(place, left) {
    const draft = await draftAt(this.#drafts, place);
    left.throwIfAborted();
    const editor = new Editor(draft, this.#drafts, left);
    fill(this.node, editor.node);
    editor.start();
  }
}
