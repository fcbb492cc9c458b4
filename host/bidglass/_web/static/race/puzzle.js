// The controller: a sliding puzzle whose tiles move under the thumb. It reports each slide.

import { classes, fill, html, isTypedElsewhere, upTo } from '../dom.js';
import { t } from '../texts.js';
import { tileSign } from '../tiles.js';

const [SIDE, FIRST_SLOT, SLOTS, GAP] = [4, 4, 8, '_'];
const STEPS = [-SIDE, 1, SIDE, -1]; // of a tile's cell, by the rules' directions
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const SWIPE_PX = 7;
const LEAN = 0.1; // of a tile, towards the gap, while a finger rests on it

/** @param {number} cell @param {number} other @param {number} way */
const areInLine = (cell, other, way) =>
  way % 2 ? Math.floor(cell / SIDE) === Math.floor(other / SIDE) : cell % SIDE === other % SIDE;

/** The cell whose tile would slide that way, or -1. @param {string[]} tiles @param {number} way */
export function sourceOf(tiles, way) {
  const gap = tiles.indexOf(GAP);
  const cell = gap - STEPS[way];
  return tiles[cell] && areInLine(cell, gap, way) ? cell : -1;
}

export class Puzzle {
  #slots = upTo(SIDE * SIDE).map(() => html('i'));
  #layer = html('div', { class: 'tiles' });
  node = html('div', { class: 'puzzle', role: 'group' }, this.#slots, this.#layer);
  /** @type {string[]} */
  #tiles = [];
  /** The tiles' elements, by cell. @type {(HTMLElement | null)[]} */
  #pieces = [];
  /** Each finger that has not moved a tile yet. @type {Map<number, {cell: number, x: number, y: number}>} */
  #fingers = new Map();
  #isOpen = false;
  #hinted = -1;
  #onSlide;

  /** @param {(way: number, tiles: string[]) => void} onSlide it gets the tiles as they then lie */
  constructor(onSlide) {
    this.#onSlide = onSlide;
    this.node.addEventListener('pointerdown', (event) => this.#touch(event));
    this.node.addEventListener('pointermove', (event) => this.#swipe(event));
    this.node.addEventListener('pointerup', (event) => this.#lift(event));
    this.node.addEventListener('pointercancel', ({ pointerId }) => this.#release(pointerId, []));
    // Otherwise Chromium takes a swipe for a fling, and the next tap, on "Done", for its end.
    this.node.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    addEventListener('keydown', (event) => {
      const way = KEYS.indexOf(event.key);
      if (way < 0 || !(this.#isOpen && this.node.isConnected) || isTypedElsewhere(event)) return;
      event.preventDefault();
      this.#slide(way);
    });
  }

  /**
   * With no tiles, it lies face down.
   * @param {string[]} tiles @param {{isOpen: boolean, skips?: number, hinted?: number}} how
   */
  show(tiles, { isOpen, skips = 0, hinted = -1 }) {
    [this.#isOpen, this.#hinted] = [isOpen, hinted];
    this.node.className = classes('puzzle', isOpen && 'open', !tiles.length && 'face-down');
    this.#slots.forEach((slot, cell) => {
      const number = cell - FIRST_SLOT;
      slot.className = classes(
        number >= 0 && number < SLOTS && (number < skips ? 'skipped' : 'runs'),
      );
    });
    if (`${tiles}` !== `${this.#tiles}`) {
      this.#tiles = [...tiles];
      this.#pieces = tiles.map((tile) => (tile === GAP ? null : html('div', {}, tileSign(tile))));
      fill(this.#layer, this.#pieces);
    }
    this.#lay();
  }

  /** Which way that tile can slide, if at all. @param {number} cell */
  #wayOf(cell) {
    const gap = this.#tiles.indexOf(GAP);
    return upTo(4).find((way) => areInLine(cell, gap, way) && (gap - cell) * STEPS[way] > 0);
  }

  #lay() {
    const held = this.#isOpen ? [...this.#fingers.values()].map(({ cell }) => cell) : [];
    this.#pieces.forEach((piece, cell) => {
      if (!piece) return;
      const way = this.#wayOf(cell);
      const isPushed =
        way !== undefined &&
        held.some((each) => this.#wayOf(each) === way && (cell - each) * STEPS[way] >= 0);
      const lean = isPushed ? LEAN * Math.sign(STEPS[way]) : 0;
      const [across, down] = isPushed && way % 2 ? [lean, 0] : [0, lean];
      const [x, y] = [(cell % SIDE) + across, Math.floor(cell / SIDE) + down];
      piece.style.transform = `translate(${100 * x}%,${100 * y}%)`;
      piece.className = classes(this.#slots[cell].className, cell === this.#hinted && 'hinted');
      piece.dataset.cell = `${cell}`;
    });
    const program = this.#tiles.slice(FIRST_SLOT, FIRST_SLOT + SLOTS).join(' ');
    this.node.dataset.tiles = this.#tiles.join(' ');
    this.node.setAttribute('aria-label', t('The controller: {program}', { program }));
  }

  /** @param {number} way */
  #slide(way) {
    const [cell, gap] = [sourceOf(this.#tiles, way), this.#tiles.indexOf(GAP)];
    if (cell < 0) return;
    for (const row of [this.#tiles, this.#pieces]) [row[gap], row[cell]] = [row[cell], row[gap]];
    this.#lay();
    this.#onSlide(way, [...this.#tiles]);
  }

  /** Lets go of that finger's tile, and slides it with all between it and the gap. @param {number} finger @param {number[]} ways */
  #release(finger, ways) {
    const cell = this.#fingers.get(finger)?.cell ?? -1;
    const [way, gap] = [this.#wayOf(cell), this.#tiles.indexOf(GAP)];
    if (!this.#fingers.delete(finger)) return;
    if (this.#isOpen && way !== undefined && ways.includes(way))
      for (const _ of upTo((gap - cell) / STEPS[way])) this.#slide(way);
    this.#lay();
  }

  /** @param {PointerEvent} event */
  #touch({ pointerId, clientX: x, clientY: y, button }) {
    if (!this.#isOpen || button) return;
    const { left, top, width } = this.node.getBoundingClientRect();
    /** @param {number} offset */
    const line = (offset) => Math.max(0, Math.min(Math.floor((SIDE * offset) / width), SIDE - 1));
    this.#fingers.set(pointerId, { cell: SIDE * line(y - top) + line(x - left), x, y });
    this.node.setPointerCapture(pointerId);
    this.#lay();
  }

  /** A thumb seldom goes straight, so any clear move towards the gap counts. @param {PointerEvent} event */
  #swipe({ pointerId, clientX, clientY }) {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    const [across, down] = [clientX - finger.x, clientY - finger.y];
    const least = Math.max(SWIPE_PX, Math.hypot(across, down) / 2);
    const way = this.#wayOf(finger.cell);
    if (way !== undefined && [-down, across, down, -across][way] >= least)
      this.#release(pointerId, [way]);
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId, clientX, clientY }) {
    const finger = this.#fingers.get(pointerId);
    const isTap = finger && Math.hypot(clientX - finger.x, clientY - finger.y) < 2 * SWIPE_PX;
    this.#release(pointerId, isTap ? upTo(4) : []);
  }
}
