// A route tried by pushing the robots. The server moves them and judges it.

import { PlayableBoard } from '../board/playable.js';
import { attempt, button, row } from '../controls.js';
import { fill, html, isTypedElsewhere } from '../dom.js';
import { moveList, targetCard } from '../pieces.js';
import { server } from '../refusals.js';
import { moves, t } from '../texts.js';
import { shownRound } from './board_edits.js';
import { keyOf, same } from './draft.js';
import { ask } from './requests.js';
import { Solver } from './solver.js';

/** @import { Move } from '../types.js' */
/** @import { Position } from './types.js' */
/** @typedef {{route: Move[], pushes: Move[], hasArrived: boolean, needsRicochet: boolean}} Standing */

/** @type {Standing} */
const UNTRIED = { route: [], pushes: [], hasArrived: false, needsRicochet: false };

/** The route that is tried on each position, so that it outlasts a visit to another tab. @type {Map<string, Move[]>} */
const routes = new Map();

/** Its `node` sends 'tried' whenever the route has changed. */
export class Trial {
  view;
  #target = html('div');
  #verdict = html('h3', { class: 'verdict', role: 'status' });
  #moves = html('div', { class: 'tried' });
  #buttons = [
    button(t('Take back'), () => this.#keep(-1)),
    button(t('Start again'), () => this.#keep(0)),
  ];
  #solver = new Solver(
    () => this.#request(),
    (route) => this.#draw(route),
  );
  node = html(
    'div',
    { class: 'stack' },
    this.#target,
    this.#verdict,
    this.#moves,
    row(this.#buttons),
    this.#solver.node,
  );
  /** @type {{position: Position, ricochet: boolean} | null} */
  #task = null;
  #standing = UNTRIED;
  /** Pushes are made in their order, however quick. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #clicked;

  /** @param {(cell: number) => void} clicked for a click that means no push @param {AbortSignal} left */
  constructor(clicked, left) {
    this.#clicked = clicked;
    this.view = new PlayableBoard(left);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: left });
    left.addEventListener('abort', () => this.#solver.forget());
    server.addEventListener('back', () => this.#resume(), { signal: left });
  }

  /** Its route stays for as long as the position does. @param {Position} position */
  set({ board, robots, target }, ricochet = false) {
    const task = { position: { board, robots, target }, ricochet };
    if (same(task, this.#task)) return;
    [this.#task, this.#standing] = [task, UNTRIED];
    this.view.held = (robots.find(({ robot }) => robot === target?.color) ?? robots[0])?.robot;
    this.#solver.forget();
    this.#solver.node.hidden = !(target && robots.length);
    this.node.hidden = !robots.length;
    this.#draw();
    this.#resume();
  }

  get hasMoved() {
    return this.#standing.route.length > 0;
  }

  takeBack() {
    if (this.hasMoved) this.#keep(-1);
    return this.hasMoved;
  }

  #resume() {
    if (this.#task?.position.robots.length) this.#go(() => routes.get(keyOf(this.#task)) ?? []);
  }

  #request() {
    const content = { kind: 'board', name: 'trial', puzzles: [], ...this.#task?.position };
    return { content, ricochet: this.#task?.ricochet };
  }

  /** @param {(standing: Standing) => Move[] | undefined} next */
  #go(next) {
    const task = this.#task;
    const step = async () => {
      const route = task === this.#task && next(this.#standing);
      const standing = route && (await ask('push', { ...this.#request(), moves: route }));
      if (!standing || task !== this.#task) return;
      this.#standing = standing;
      if (this.hasMoved) routes.set(keyOf(task), standing.route);
      else routes.delete(keyOf(task));
      this.#solver.putAside();
      this.#draw();
    };
    this.#queue = this.#queue.then(() => attempt(step));
    return this.#queue;
  }

  /** @param {number} count of the moves, as for `slice` */
  #keep(count) {
    this.#go(({ route }) => route.slice(0, count));
  }

  /** @param {number} robot @param {number} way */
  async #push(robot, way) {
    let isBlocked = false;
    await this.#go(({ route, pushes, hasArrived }) => {
      const push = pushes.find((each) => each.robot === robot && each.way === way);
      isBlocked = !(push || hasArrived);
      if (isBlocked) fill(this.#verdict, t('It cannot stop anywhere that way.'));
      return push && [...route, push];
    });
    return !isBlocked;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isInSight = this.node.getClientRects().length > 0;
    if (event.key !== 'Backspace' || isTypedElsewhere(event) || !isInSight) return;
    event.preventDefault();
    this.#keep(-1);
  }

  /** A touch on a solution leads back to the player's own route. @param {boolean} isSolution */
  #offer(isSolution) {
    const touch = () => {
      this.#solver.putAside();
      this.#draw();
    };
    /** @type {import('../board/playable.js').Offer} */
    const own = {
      pushes: this.#standing.pushes,
      push: (robot, way) => this.#push(robot, way),
      pick: (cell) => this.hasMoved || this.#clicked(cell),
    };
    this.view.offer(isSolution ? { touch } : own);
  }

  /** @param {Move[] | null} solution shown in place of the player's own route */
  #draw(solution = null) {
    if (!this.#task) return;
    const [round, { route, hasArrived, needsRicochet }] = [
      shownRound(this.#task.position),
      this.#standing,
    ];
    this.view.show(round, solution ?? route);
    this.#offer(!!solution);
    fill(this.#target, round.target && targetCard(round.target));
    const advice = t(
      'Click a robot, and then where it is to go; or swipe, or use its letter and the arrow keys.',
    );
    fill(
      this.#moves,
      route.length
        ? moveList(route, route.length, (made) => this.#keep(made))
        : html('p', { class: 'advice' }, advice),
    );
    this.#verdict.classList.toggle('good', hasArrived);
    const length = needsRicochet
      ? t('It must turn at least once on its way.')
      : route.length > 0 && moves(route.length);
    fill(
      this.#verdict,
      hasArrived ? t('There, in {moves}!', { moves: moves(route.length) }) : length,
    );
    for (const each of this.#buttons) each.disabled = !route.length;
    this.node.dispatchEvent(new Event('tried', { bubbles: true }));
  }
}
