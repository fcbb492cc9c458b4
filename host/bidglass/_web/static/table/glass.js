// The sand glass. It runs on by itself between two states.

import { html, patch, svg } from '../dom.js';
import { play } from '../sounds.js';

const OUTLINE = 'M14 12H86C86 58 54 62 54 75S86 92 86 138H14C14 92 46 88 46 75S14 58 14 12z';
const WARNING_MS = 10_000;
const FULL = 52; // the height of all the sand, in a bulb

export class Glass {
  #upper = svg('rect', { x: 0, width: 100 });
  #lower = svg('rect', { x: 0, width: 100 });
  #seconds = html('span', { class: 'seconds', role: 'timer' });
  node = html(
    'div',
    { class: 'glass' },
    svg(
      'svg',
      { viewBox: '0 0 100 150', 'aria-hidden': 'true' },
      svg('clipPath', { id: 'bulbs' }, svg('path', { d: OUTLINE })),
      svg(
        'g',
        { class: 'sand', 'clip-path': 'url(#bulbs)' },
        this.#upper,
        this.#lower,
        svg('path', { class: 'stream', d: 'M50 74V138' }),
      ),
      svg('path', { class: 'bulbs', d: OUTLINE }),
      svg('path', { class: 'caps', d: 'M8 8H92M8 142H92' }),
    ),
    this.#seconds,
  );
  /** @type {import('../types.js').Clock | null} */
  #clock = null;
  #trueAt = 0;
  #left = 0;

  #onOut;

  /** @param {() => void} onOut for when the sand runs out between two states */
  constructor(onOut) {
    this.#onOut = onOut;
    setInterval(() => this.#clock?.state === 'running' && this.#draw(), 100);
  }

  /** 'still', 'running', 'paused', 'out' or 'none'. */
  get state() {
    return this.node.dataset.state ?? 'none';
  }

  /** Stops the sand as it stands. */
  hold() {
    if (this.#clock?.state !== 'running') return;
    const { ms, length } = this.#clock;
    const passed = performance.now() - this.#trueAt;
    this.set({ ms: length ? ms - passed : ms + passed, length, state: 'paused' }, 0);
  }

  /** @param {import('../types.js').Clock | null} clock @param {number} age */
  set(clock, age) {
    if (clock?.state !== 'running' || this.#clock?.state !== 'running') this.#left = 0;
    [this.#clock, this.#trueAt] = [clock, performance.now() - age];
    this.#draw();
  }

  #draw() {
    const { ms, length, state } = this.#clock ?? { ms: 0, length: null, state: 'none' };
    const passed = state === 'running' ? performance.now() - this.#trueAt : 0;
    const left = length ? Math.max(ms - passed, 0) : 0;
    if (this.#left > WARNING_MS && left <= WARNING_MS) play('TEN_SECONDS');
    const hasRunOut = this.#left > 0 && !left;
    // A later state may give a little sand back, and must not sound the warning again.
    this.#left = state === 'running' ? Math.min(this.#left || left, left) : 0;
    const share = length ? left / length : 0.5;
    const [upper, lower] = [FULL * share ** 0.6, FULL * (1 - share ** 0.6)];
    this.#upper.setAttribute('y', `${76 - upper}`);
    this.#upper.setAttribute('height', `${upper}`);
    this.#lower.setAttribute('y', `${138 - lower}`);
    this.#lower.setAttribute('height', `${lower}`);
    const seconds = length ? Math.ceil(left / 1000) : Math.floor((ms + passed) / 1000);
    patch(this.#seconds, seconds);
    this.node.dataset.state = length && !left ? 'out' : state;
    this.node.classList.toggle('urgent', state === 'running' && !!length && left <= WARNING_MS);
    if (hasRunOut) {
      play('TIME_UP');
      this.#onOut();
    }
  }
}
