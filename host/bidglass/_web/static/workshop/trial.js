// A route tried by pushing the robots. The server moves them and judges it.

import { BoardView, CELL, middle, on } from '../board.js';
import { attempt, button, row } from '../controls.js';
import { fill, html, isTypedElsewhere, svg } from '../dom.js';
import { moveList, robotOfKey, targetCard } from '../pieces.js';
import { server } from '../refusals.js';
import { moves, t } from '../texts.js';
import { ask } from './asking.js';
import { cellAt, shownRound, WAY_KEYS } from './board_edits.js';
import { keyOf, same } from './draft.js';
import { Solver } from './solving.js';
import { handle } from './surface.js';

/** @import { Move } from '../types.js' */
/** @import { Point } from './surface.js' */
/** @import { Position } from './types.js' */
/** @typedef {{route: Move[], pushes: Move[], hasArrived: boolean, needsRicochet: boolean}} Standing */

/** @type {Standing} */
const UNTRIED = { route: [], pushes: [], hasArrived: false, needsRicochet: false };

/** The route that is tried on each position, so that it outlasts a visit to another tab. @type {Map<string, Move[]>} */
const routes = new Map();

/** An arrow beside the robot, and a ring where it would stop. @param {Move} push */
const marker = ({ robot, way, path }) =>
  svg(
    'g',
    { class: `push color-${robot}` },
    svg('polyline', { points: path.map(middle).join(' ') }),
    on(path[path.length - 1], svg('circle', { r: 34 })),
    on(path[1], svg('path', { d: 'M0-26L26 20H-26z', transform: `rotate(${90 * way})` })),
  );

/** Its `node` sends 'tried' whenever the route has changed. */
export class Trial {
  view = new BoardView();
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
  #robot = 0;
  #isOwnShown = true;
  /** Pushes are made in their order, however quick. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #hooks;

  /**
   * @param {{arrived: (length: number) => string, clicked?: (cell: number) => void}} hooks
   *   what to say at the target; and for a click that means no push
   * @param {AbortSignal} left
   */
  constructor(hooks, left) {
    this.#hooks = hooks;
    /** @param {Point} start */
    const press = (start) => ({
      /** @param {Point} end */
      end: (end) => this.#touch(start, end),
    });
    handle(this.view.node, { press }, left);
    addEventListener('keydown', (event) => this.#onKey(event), { signal: left });
    left.addEventListener('abort', () => this.#solver.forget());
    server.addEventListener('back', () => this.#resume(), { signal: left });
  }

  /** Its route stays for as long as the position does. @param {Position} position */
  set({ board, robots, target }, ricochet = false) {
    const task = { position: { board, robots, target }, ricochet };
    if (same(task, this.#task)) return;
    [this.#task, this.#standing] = [task, UNTRIED];
    this.#robot = (robots.find(({ robot }) => robot === target?.color) ?? robots[0])?.robot;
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
  }

  /** @param {number} count of the moves, as for `slice` */
  #keep(count) {
    this.#go(({ route }) => route.slice(0, count));
  }

  /** @param {number} way */
  #push(way, robot = this.#robot) {
    this.#go(({ route, pushes, hasArrived }) => {
      const push = pushes.find((each) => each.robot === robot && each.way === way);
      if (!push && !hasArrived) fill(this.#verdict, t('It cannot stop anywhere that way.'));
      return push && [...route, push];
    });
  }

  /** @param {number} robot */
  #choose(robot) {
    if (this.#task?.position.robots.some((each) => each.robot === robot)) this.#robot = robot;
    this.#solver.putAside();
    this.#draw();
  }

  /** A swipe pushes; a click picks a robot, or one of its paths. @param {Point} start @param {Point} end */
  #touch(start, end) {
    if (!this.#task) return;
    const [{ board, robots }, { route, pushes }] = [this.#task.position, this.#standing];
    const cell = cellAt(board, start[0] / CELL, start[1] / CELL);
    const touched = robots.find(
      (each) =>
        (route.findLast((move) => move.robot === each.robot)?.path.at(-1) ?? each.cell) === cell,
    );
    const wasOwnShown = this.#isOwnShown;
    this.#choose(touched && wasOwnShown ? touched.robot : this.#robot);
    if (!wasOwnShown || cell === null) return;
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    const along = pushes.filter(({ robot, path }) => robot === this.#robot && path.includes(cell));
    const [nearest] = along.sort((a, b) => a.path.indexOf(cell) - b.path.indexOf(cell));
    if (Math.hypot(dx, dy) > CELL / 2)
      this.#push(Math.abs(dx) > Math.abs(dy) ? 2 - Math.sign(dx) : 1 + Math.sign(dy));
    else if (nearest && !touched) this.#push(nearest.way);
    else if (!touched && !route.length) this.#hooks.clicked?.(cell);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isTypedElsewhere(event) || !this.node.checkVisibility()) return;
    const [way, robot] = [WAY_KEYS.indexOf(event.key), robotOfKey(event.key)];
    if (robot >= 0) this.#choose(robot);
    else if (way >= 0 && this.#isOwnShown) this.#push(way);
    else if (event.key === 'Backspace') this.#keep(-1);
    else return;
    event.preventDefault();
  }

  /** @param {Move[] | null} solution shown in place of the player's own route */
  #draw(solution = null) {
    if (!this.#task) return;
    const [round, { route, pushes, hasArrived, needsRicochet }] = [
      shownRound(this.#task.position),
      this.#standing,
    ];
    this.#isOwnShown = !solution;
    this.view.show(round, solution ?? route);
    fill(
      this.view.overlay,
      !solution && pushes.filter(({ robot }) => robot === this.#robot).map(marker),
    );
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
    fill(this.#verdict, hasArrived ? this.#hooks.arrived(route.length) : length);
    for (const each of this.#buttons) each.disabled = !route.length;
    this.node.dispatchEvent(new Event('tried', { bubbles: true }));
  }
}
