// One puzzle, from the first push to its review. The server moves the robots, and keeps the answer.

import { on, square } from '../board/drawing.js';
import { PlayableBoard } from '../board/playable.js';
import { attempt, once, sentence, tell } from '../controls.js';
import { announce, classes, fill, html, isTypedElsewhere, lastOf, patch, svg } from '../dom.js';
import { moveList, targetCard } from '../pieces.js';
import { play } from '../sounds.js';
import { Stepper } from '../stepper.js';
import { action } from '../table/actions.js';
import { inEnglish, moves, t } from '../texts.js';
import { ask } from './requests.js';
import { clockText, hintText, lesson, verdict } from './words.js';

/** @import { Child } from '../dom.js' */
/** @import { Begun, kept } from './requests.js' */
/** @import { Puzzle, Review, Standing } from './types.js' */
/**
 * @typedef {object} Setting
 * @property {ReturnType<typeof kept>} shelf where it is kept while it is under way
 * @property {(Child | Child[])[]} heading
 * @property {() => Promise<Child[]>} sequel the buttons for afterwards, and then anything more to say
 */

const TICK_MS = 500;
const SETTLING_MS = 600; // a tap so soon was meant for the button that was there before
const SURE_MS = 4000; // for so long "Give up" waits for its second tap
const REPLAY_MS = 1200;

/** @param {number[]} cells */
export const blockMarks = (cells) => cells.map((cell) => on(cell, square('wanted', 98)));

/** @param {Puzzle} puzzle @param {Element} board @param {(Child | Child[])[]} side */
export const desk = ({ key }, board, ...side) =>
  html(
    'div',
    { class: 'desk', 'data-puzzle': key },
    html('div', { class: 'stage' }, board),
    html('div', { class: 'beside' }, ...side),
  );

export class Attempt {
  #marks = svg('g');
  #clock = html('span', { class: 'clock', role: 'timer' });
  #count = html('b', { class: 'count' });
  #said = html('div', { class: 'said stack' });
  #actions = html('div', { class: 'actions' });
  /** It is null while the puzzle is under way. @type {Review | null} */
  #review = null;
  #isSure = false;
  #isEarly = true;
  #doubt = 0;
  /** Pushes are made in their order, however quick. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #view;
  #puzzle;
  #standing;
  #begun;
  #setting;
  #left;

  /** @param {Puzzle & Standing} opened @param {Begun} begun @param {Setting} setting @param {AbortSignal} left */
  constructor(opened, begun, setting, left) {
    this.#puzzle = opened;
    this.#standing = /** @type {Standing} */ (opened);
    this.#begun = begun;
    this.#setting = setting;
    this.#left = left;
    this.#view = new PlayableBoard(left);
    this.#view.overlay.prepend(this.#marks);
    this.#view.held = opened.target.color;
    const aim = html('div', { class: 'aim' }, targetCard(opened.target), this.#count, this.#clock);
    this.node = desk(opened, this.#view.node, ...setting.heading, aim, this.#said, this.#actions);
    let tickedAt = performance.now();
    const timer = setInterval(() => {
      const passed = performance.now() - tickedAt;
      tickedAt += passed;
      // A page that is out of sight, or asleep, is not being thought about.
      if (this.#review || document.hidden || passed > 4 * TICK_MS) return;
      this.#keep({ ms: Math.round(this.#begun.ms + passed) });
    }, TICK_MS);
    left.addEventListener('abort', () => clearInterval(timer));
    addEventListener('keydown', (event) => this.#onKey(event), { signal: left });
    setTimeout(() => {
      this.#isEarly = false;
      if (!this.#review) this.#draw();
    }, SETTLING_MS);
    this.#keep({});
    this.#draw();
    if (opened.hasArrived) this.#inTurn(() => this.#finish());
  }

  /** @param {Partial<Begun>} changes */
  #keep(changes) {
    this.#begun = { ...this.#begun, ...changes };
    this.#setting.shelf.save(this.#begun);
    patch(this.#clock, clockText(this.#begun.ms));
  }

  /** @param {string} what */
  #ask(what, moves = this.#begun.moves) {
    const { key, hints, ms } = this.#begun;
    return ask(what, { puzzle: key, moves, hints: hints.length, ms });
  }

  /** @param {() => Promise<unknown>} step */
  #inTurn(step) {
    this.#queue = this.#queue.then(() =>
      attempt(() => this.#review || this.#left.aborted || step()),
    );
    return this.#queue;
  }

  /** @param {number[]} moves */
  async #go(moves) {
    this.#standing = await this.#ask('push', moves);
    this.#isSure = false;
    this.#keep({ moves });
    this.#draw();
    if (this.#standing.hasArrived) await this.#finish();
  }

  /** @param {number} robot @param {number} way */
  async #push(robot, way) {
    let isPossible = true;
    await this.#inTurn(async () => {
      isPossible = this.#standing.pushes.some((each) => each.robot === robot && each.way === way);
      if (!isPossible) return;
      play('STEP');
      await this.#go([...this.#begun.moves, 4 * robot + way]);
    });
    return isPossible;
  }

  /** @param {number} count of the moves that stay, as for `slice` */
  #goBack(count) {
    this.#inTurn(() => this.#go(this.#begun.moves.slice(0, count)));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== 'Backspace' || isTypedElsewhere(event)) return;
    event.preventDefault();
    this.#goBack(-1);
  }

  /** The hint for a move holds until that move, or one before it, has changed. */
  #hints() {
    const [{ hints }, { route }] = [this.#begun, this.#standing];
    const last = lastOf(hints);
    const made = last?.kind === 'move' ? route[last.kept] : null;
    const isDue =
      last?.kind === 'move' &&
      route.length >= last.kept &&
      !(made?.robot === last.move.robot && made?.way === last.move.way) &&
      `${this.#begun.moves.slice(0, last.kept)}` === `${last.after}`;
    return hints.filter((hint) => hint.kind !== 'move' || (hint === last && isDue));
  }

  async #hint() {
    const [shown, { hints, moves }] = [this.#hints(), this.#begun];
    if (shown.some(({ kind }) => kind === 'move')) return;
    const hint = await this.#ask('hint');
    this.#keep({ hints: [...hints, { ...hint, after: moves.slice(0, hint.kept ?? 0) }] });
    play('HINT');
    announce(hintText(hint, moves.length));
    this.#draw();
  }

  #draw() {
    const [{ route, pushes, hasArrived }, hints] = [this.#standing, this.#hints()];
    this.#view.show(this.#puzzle, route);
    this.#view.offer({ pushes, push: (robot, way) => this.#push(robot, way) });
    fill(
      this.#marks,
      blockMarks(hints.flatMap((hint) => (hint.kind === 'block' ? hint.cell : []))),
    );
    patch(this.#count, moves(route.length));
    const advice = t('Swipe a robot, or tap it and then where it stops.');
    patch(
      this.#said,
      html('p', { class: 'hints' }, hints.map((hint) => hintText(hint, route.length)).join(' ')),
      route.length
        ? moveList(route, route.length, (made) => this.#goBack(made))
        : html('p', { class: 'prompt' }, advice),
    );
    const giveUp = () =>
      this.#isSure || hasArrived ? this.#inTurn(() => this.#finish()) : this.#askAgain();
    const end = hasArrived ? t('Done') : this.#isSure ? t('Really give up?') : t('Give up');
    patch(
      this.#actions,
      html(
        'div',
        { class: 'steps' },
        action('take-back', t('Take back'), () => this.#goBack(-1), false, !route.length),
        action('start-again', t('Start again'), () => this.#goBack(0), false, !route.length),
      ),
      html(
        'div',
        { class: 'steps' },
        action(
          'hint',
          t('Hint'),
          once(() => this.#inTurn(() => this.#hint())),
          false,
          this.#isEarly,
        ),
        action('give-up', end, once(giveUp), this.#isSure, this.#isEarly),
      ),
    );
  }

  #askAgain(isSure = true) {
    clearTimeout(this.#doubt);
    this.#isSure = isSure;
    if (isSure) this.#doubt = window.setTimeout(() => this.#askAgain(false), SURE_MS);
    if (!this.#review) this.#draw();
  }

  async #finish() {
    /** @type {Review} */
    const review = await this.#ask('finish');
    this.#review = review;
    this.#setting.shelf.drop();
    const [{ route }, { result, trouble }] = [this.#standing, review];
    if (trouble) tell(`${t('This try is not saved.')} ${sentence(inEnglish(trouble))}`, true);
    play(result.extra === null ? 'FAILURE' : result.extra ? 'ACCEPTED' : 'SUCCESS');
    this.#view.offer({});
    fill(this.#marks);
    fill(this.#actions);
    const title = html(
      'h2',
      { class: classes('verdict', result.extra === 0 && 'good') },
      verdict(review, route.length),
    );
    fill(
      this.#said,
      title,
      !review.counts &&
        html('small', {}, t('This try does not count, as you have had one before.')),
      result.extra !== 0 && this.#replay(review),
    );
    announce(verdict(review, route.length));
    const pause = new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    const [[buttons, ...more]] = await Promise.all([this.#setting.sequel(), pause]);
    fill(this.#actions, buttons);
    this.#said.append(html('div', {}, more));
  }

  /** The replay starts at the move at which the shortest route was lost. @param {Review} review */
  #replay(review) {
    const [{ kept, route }, list] = [review, html('div', { class: 'best' })];
    /** @param {number} step */
    const draw = (step) => {
      this.#view.show(this.#puzzle, route.slice(0, kept + step));
      patch(
        list,
        moveList(route, kept + step, (made) => stepper.hold(made - kept)),
      );
    };
    const stepper = new Stepper(() => route.length - kept, draw, this.#left);
    const own = moveList(this.#standing.route, kept, () => stepper.hold(0));
    own.children[kept]?.classList.add('lost');
    patch(
      list,
      moveList(route, kept, () => {}),
    );
    setTimeout(() => this.#left.aborted || stepper.play(), REPLAY_MS);
    return [
      own,
      html(
        'div',
        { class: 'setting' },
        html('p', {}, lesson(review, this.#standing.route.length)),
        stepper.node,
      ),
      list,
    ];
  }
}
