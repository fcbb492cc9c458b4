// The one board that is played on, by mouse, finger or keys. It knows no rules: it is told what is
// possible, and reports what was chosen.

import { announce, fill, isMotionWanted, isTypedElsewhere, svg } from '../dom.js';
import { robotOfKey } from '../pieces.js';
import { play } from '../sounds.js';
import { t } from '../texts.js';
import { BoardView, moveTo } from './board.js';
import {
  CELL,
  cellAt,
  middle,
  neighbour,
  on,
  pushMarker,
  STEPS,
  square,
  WAY_KEYS,
} from './drawing.js';
import { handle, listen } from './surface.js';
import { cellInWords, moveInWords, robotInWords } from './words.js';

/** @import { Move } from '../types.js' */
/** @import { Point, Stroke } from './surface.js' */
/**
 * What may be done. `push` and `place` resolve with whether it was possible.
 * @typedef {object} Offer
 * @property {(robot: number, way: number) => Promise<boolean>} [push]
 * @property {Move[]} [pushes] those that are possible, to be marked
 * @property {(robot: number, cell: number) => Promise<boolean>} [place]
 * @property {(cell: number) => void} [pick] for a cell that means nothing else
 * @property {() => void} [touch] before any of those
 */

const REACH = 0.95 * CELL; // a finger may miss a small robot by this much

export class PlayableBoard extends BoardView {
  /** The robot in hand. @type {number | null} */
  held = null;
  /** It is off while the keys belong to something else. */
  hasKeys = true;
  /** @type {Offer} */
  #offer = {};
  #marks = svg('g');
  #bump = svg('g', { class: 'bump' });
  #cursorMark = svg('g', { class: 'keys-cursor' });
  #cursor = 0;

  /** @param {AbortSignal} left */
  constructor(left = new AbortController().signal) {
    super();
    this.overlay.append(this.#marks, this.#bump, this.#cursorMark);
    handle(this.node, { press: (point) => this.#press(point) }, left);
    listen(this.node, (event) => this.#onOwnKey(event));
    addEventListener('keydown', (event) => this.#onKey(event), { signal: left });
    // A swipe that the browser takes for a fling would make it swallow the next tap.
    /** @param {Event} event */
    const keep = (event) => (this.#offer.push || this.#offer.place) && event.preventDefault();
    this.node.addEventListener('touchmove', keep, { passive: false });
    this.node.addEventListener('blur', () => fill(this.#cursorMark));
  }

  /** Call it after `show`. @param {Offer} offer */
  offer(offer) {
    this.#offer = offer;
    this.node.classList.toggle('playable', !!(offer.push || offer.place || offer.pick));
    const keys = offer.push
      ? t(
          'A robot’s letter takes it, and the arrow keys push it. Shift and an arrow read the cells.',
        )
      : t('The arrow keys read the cells. A robot’s letter goes to it, and Enter chooses a cell.');
    this.node.setAttribute('aria-description', keys);
    this.#mark();
  }

  /** @param {number | null} robot */
  #cellOf(robot) {
    return this.shown?.robots.find((each) => each.robot === robot)?.cell ?? null;
  }

  #pushesOfHeld() {
    return this.#offer.pushes?.filter(({ robot }) => robot === this.held) ?? [];
  }

  #mark() {
    const cell = this.#offer.push || this.#offer.place ? this.#cellOf(this.held) : null;
    const ring = cell !== null && on(cell, square(`held color-${this.held}`, 108));
    fill(this.#marks, ring, this.#pushesOfHeld().map(pushMarker));
    fill(this.#bump);
  }

  /** @param {number | null} robot */
  #take(robot) {
    this.held = robot;
    this.#mark();
  }

  /** @param {number} robot @param {number} way */
  async #push(robot, way) {
    if (await this.#offer.push?.(robot, way)) return;
    const cell = this.#cellOf(robot);
    if (cell === null) return;
    const burst = 'M-44-52H44M-40-66l-12-16M0-70v-22M40-66l12-16';
    this.#refuse(cell, svg('path', { d: burst, transform: `rotate(${90 * way})` }), t('Blocked.'));
    const nudge = `translate(${STEPS[way].map((step) => step * 22).join('px,')}px)`;
    const frames = ['', nudge, ''].map((each) => ({ transform: moveTo(cell) + each }));
    if (isMotionWanted()) this.pieces.get(robot)?.animate(frames, 160);
  }

  /** @param {number} robot @param {number | null} cell */
  async #place(robot, cell) {
    const isElsewhere = cell !== null && cell !== this.#cellOf(robot);
    const isPlaced = isElsewhere && (await this.#offer.place?.(robot, cell));
    for (const each of this.shown?.robots ?? [])
      this.pieces.get(each.robot)?.style.setProperty('transform', moveTo(each.cell));
    if (!isElsewhere) return;
    this.#take(null);
    const cross = svg('path', { d: 'M-30-30L30 30M30-30L-30 30' });
    if (isPlaced) announce(robotInWords(robot, cell));
    else this.#refuse(cell, cross, t('It cannot stand there.'));
  }

  /** @param {number} cell @param {SVGElement} sign @param {string} text */
  #refuse(cell, sign, text) {
    fill(this.#bump, on(cell, sign));
    play('REFUSED');
    announce(text);
  }

  /** @param {Point} point */
  #cellUnder([x, y]) {
    return this.shown && cellAt(this.shown.board, x / CELL, y / CELL);
  }

  /** @param {Point} point */
  #robotNear([x, y]) {
    /** @param {{cell: number}} robot */
    const distance = ({ cell }) => Math.hypot(middle(cell)[0] - x, middle(cell)[1] - y);
    const near = this.shown?.robots.filter((each) => distance(each) < REACH) ?? [];
    return near.sort((a, b) => distance(a) - distance(b))[0]?.robot ?? null;
  }

  /** @param {Point} start @returns {Stroke} */
  #press(start) {
    const [{ push, place, touch }, near] = [this.#offer, this.#robotNear(start)];
    touch?.();
    /** @param {Point} end @param {boolean} isDragged */
    const end = (end, isDragged) => {
      const [dx, dy, robot] = [end[0] - start[0], end[1] - start[1], near ?? this.held];
      if (push && robot !== null && Math.hypot(dx, dy) > CELL / 2) {
        this.#take(robot);
        this.#push(robot, Math.abs(dx) > Math.abs(dy) ? 2 - Math.sign(dx) : 1 + Math.sign(dy));
      } else if (place && near !== null && isDragged) this.#place(near, this.#cellUnder(end));
      else if (push || place || !touch) this.#choose(this.#cellUnder(start), near);
    };
    /** @param {Point} to */
    const drag = (to) => {
      const piece = place && near !== null && this.pieces.get(near);
      if (piece) piece.style.transform = `translate(${to.join('px,')}px)`;
    };
    return { drag, end, cancel: () => near !== null && this.#place(near, null) };
  }

  /** Acts on a cell that a tap or Enter has chosen. @param {number | null} cell @param {number | null} near a robot that it may have been meant for */
  #choose(cell, near = null) {
    if (cell === null) return;
    const { push, place, pick } = this.#offer;
    const there = this.shown?.robots.find((each) => each.cell === cell)?.robot ?? null;
    const along = this.#pushesOfHeld().filter(({ path }) => path.includes(cell));
    const [nearest] = along.sort((a, b) => a.path.indexOf(cell) - b.path.indexOf(cell));
    if (there !== null && (push || place)) this.#take(there);
    else if (nearest) this.#push(nearest.robot, nearest.way);
    else if (place && this.held !== null) this.#place(this.held, cell);
    else if (pick) pick(cell);
    else if (near !== null && (push || place)) this.#take(near);
  }

  /** @param {number} cell */
  #point(cell) {
    this.#cursor = cell;
    fill(this.#cursorMark, on(cell, square('', 84)));
    if (this.shown) announce(cellInWords(this.shown, cell));
  }

  /** The keys of the cursor, which need the focus. @param {KeyboardEvent} event */
  #onOwnKey({ key, shiftKey }) {
    const pointedAt = this.shown?.robots.find(({ cell }) => cell === this.#cursor)?.robot;
    const robot = robotOfKey(key, pointedAt);
    const [way, cell] = [WAY_KEYS.indexOf(key), this.#cellOf(robot)];
    const { push, place } = this.#offer;
    if (!(this.shown && this.hasKeys)) return false;
    if (way >= 0 && (shiftKey || !push))
      this.#point(neighbour(this.shown.board, this.#cursor, way) ?? this.#cursor);
    else if (cell !== null && !push) {
      if (place) this.#take(robot);
      this.#point(cell);
    } else if ((key === 'Enter' || key === ' ') && this.#cursorMark.firstChild)
      this.#choose(this.#cursor);
    else return false;
    return true;
  }

  /** The keys that push work wherever the focus is. @param {KeyboardEvent} event */
  #onKey(event) {
    const [way, robot] = [WAY_KEYS.indexOf(event.key), robotOfKey(event.key, this.held)];
    const cell = this.#cellOf(robot);
    if (!this.hasKeys || isTypedElsewhere(event) || !this.node.getClientRects().length) return;
    if (cell !== null) this.#offer.touch?.();
    if (event.defaultPrevented || !this.#offer.push) return;
    if (cell !== null) {
      this.#take(robot);
      this.#cursor = cell;
      announce([robotInWords(robot, cell), ...this.#pushesOfHeld().map(moveInWords)].join(' '));
    } else if (way < 0 || this.held === null) return;
    else if (!event.repeat) this.#push(this.held, way);
    event.preventDefault();
  }
}
