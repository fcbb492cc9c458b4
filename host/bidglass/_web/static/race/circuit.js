// The track with a race on it. Jumps, missiles, slips, crashes and hits are made plain to see.

import { html, isMotionWanted, svg, upTo } from '../dom.js';
import { tilePath } from '../tiles.js';
import { TrackView } from '../track.js';

/** @import { Course, Race, Space } from '../types.js' */

const EFFECT_MS = 1050;
const MISSILE_ROWS = 9;
const BATTERY = 'M8-26H42V30H8zM19-34H31';

/** @param {Race} race @param {number} index */
function lookOf({ turn }, index) {
  if (turn?.car !== index) return '';
  const isJumping = turn.program[turn.slot] === 'J' && (turn.news?.kind ?? 'step') === 'step';
  return isJumping ? 'jumping' : turn.isSlippery ? 'slippery' : '';
}

export class Circuit {
  view = new TrackView();
  /** @type {Race | null} */
  #before = null;

  /** @param {Race} race @param {Course | null} course a preview, or one of the coach's @param {number[]} shown the cars */
  show(race, course = null, shown = [...race.cars.keys()]) {
    if (!race.track) return;
    const cars = race.cars.map(({ lane, row, skips }, index) => ({
      index,
      at: /** @type {Space} */ ([lane, row]),
      isDown: skips > 0,
      isDriving: race.driver === index,
      look: lookOf(race, index),
    }));
    const way = race.turn ?? course;
    this.view.show(
      race.track,
      shown.map((index) => cars[index]),
      way?.path,
      way?.hits,
    );
    this.#frameEnd(race.turn ? undefined : course?.path[course.path.length - 1]);
    const before = this.#before;
    this.#before = race;
    if (
      before?.round === race.round &&
      race.phase === 'driving' &&
      before.cars.length === cars.length
    )
      this.#showChanges(before, race);
  }

  /** @param {Space | undefined} end */
  #frameEnd(end) {
    this.view.overlay.querySelector('.end')?.remove();
    if (!end) return;
    const d = `M${this.view.middle(end)}m-44-44h88v88h-88z`;
    this.view.overlay.append(svg('path', { class: 'end', d }));
  }

  /** @param {Space} at @param {string} name @param {SVGElement[]} parts */
  #effect(at, name, ...parts) {
    const inner = svg('g', { class: `effect ${name}` }, parts);
    const placed = svg('g', { transform: `translate(${this.view.middle(at)})` }, inner);
    this.view.overlay.append(placed);
    setTimeout(() => placed.remove(), EFFECT_MS);
    return inner;
  }

  /** @param {Race} before @param {Race} race */
  #showChanges(before, race) {
    const [{ turn }, old] = [race, before.turn?.car === race.turn?.car ? before.turn : null];
    race.cars.forEach(({ lane, row, batteries, shields }, index) => {
      const change = batteries - before.cars[index].batteries;
      if (change)
        this.#effect(
          [lane, row],
          change < 0 ? 'drained' : 'charged',
          svg('text', { x: -26 }, change < 0 ? '−' : '+'),
          svg('path', { d: BATTERY }),
        );
      if (shields < before.cars[index].shields)
        this.#effect([lane, row], 'shielded', svg('circle', { r: 70 }));
    });
    if (!turn) return;
    const { lane, row } = race.cars[turn.car];
    if (turn.isSlippery && !old?.isSlippery)
      this.#effect([lane, row], 'splash', svg('circle', { r: 50 }), svg('circle', { r: 80 }));
    if (turn.hasCrashed && !old?.hasCrashed) this.#crash([lane, row]);
    const isNewSlot = turn.slot !== old?.slot && !turn.lost.includes(turn.slot);
    if (isNewSlot && turn.program[turn.slot] === 'M') this.#fire(race.track ?? [], [lane, row]);
  }

  /** @param {Space} at */
  #crash(at) {
    const rays = upTo(8).map((ray) =>
      svg('path', { d: 'M0-66V-112', transform: `rotate(${45 * ray})` }),
    );
    this.#effect(at, 'crash', ...rays);
    const shakes = [0, 10, -10, 6, -6, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    if (isMotionWanted()) this.view.node.animate(shakes, 350);
  }

  /** A missile flies until a block stops it. @param {string[]} track @param {Space} from */
  #fire(track, [lane, row]) {
    const stop = upTo(MISSILE_ROWS).find((ahead) => track[row + ahead + 1]?.[lane] === '#');
    const rocket = this.#effect([lane, row], 'missile', svg('path', { d: tilePath('M') }));
    rocket.style.setProperty('--flight', `${-100 * ((stop ?? MISSILE_ROWS) + 0.5)}px`);
  }
}

/** The track as one column, which scrolls. */
export class Strip extends Circuit {
  node = html('div', { class: 'strip', tabindex: 0 }, this.view.node);
  #followed = '';
  #scroll = () => {};

  constructor() {
    super();
    this.view.mostColumns = 1;
    this.view.onLaid = () => this.#scroll();
    new ResizeObserver(() => this.#scroll()).observe(this.node);
  }

  /** Call it when the view is put into the page again, which loses its scroll position. */
  forget() {
    this.#followed = '';
  }

  /** Puts that row near the bottom, but leaves alone what the player has scrolled to since. @param {Race} race @param {number} row */
  lookFrom(race, row) {
    const lanes = race.track?.[0].length ?? 1;
    const subject = `${race.round} ${race.driver} ${row}`;
    this.node.style.setProperty('--lanes', `${lanes}`);
    this.#scroll = () => {
      const { scrollHeight, clientHeight, clientWidth } = this.node;
      const below = row - (race.driver === null ? 1 : 3);
      this.node.scrollTop = scrollHeight - clientHeight - (below * clientWidth) / (lanes + 1);
    };
    if (subject !== this.#followed) this.#scroll();
    this.#followed = subject;
  }
}
