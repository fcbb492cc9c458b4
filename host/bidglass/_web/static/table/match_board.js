// A match's board: the route that is being shown, the best one, and what a touch does there.

import { PlayableBoard } from '../board/playable.js';
import { question } from '../controls.js';
import { html, patch } from '../dom.js';
import { ANY, moveList, runnerOf } from '../pieces.js';
import { t } from '../texts.js';
import { act, ask, REFUSED } from './act.js';
import { bestTitle, bidInTurn, remarkOnRoute } from './match_words.js';

/** @import { Board, Controls, Match } from '../types.js' */
/** @typedef {Match & {board: Board}} OnBoard */

const REPLAY_STEP_MS = 900;
const STEPS_OF_REST = 6;

/** A chip says which robot it is for. For any other cell, the table does. @param {OnBoard} match @param {number} cell */
async function aim({ board, robots }, cell) {
  if (board.blocked.includes(cell)) return;
  const colors = [...robots.map(({ robot }) => robot), ANY];
  const chip = board.chips.find((each) => each.cell === cell);
  const text = t('Which robot must get there?');
  const chosen = chip ? 0 : await question(t('Which target?'), text, colors.map(runnerOf));
  if (chosen === null) return;
  const why = t('That target is met already, or walled off. Choose another.');
  await act('target', { target: [cell, chip?.color ?? colors[chosen]] }, why);
}

export class MatchBoard {
  /** The count of moves, or the best route. */
  progress = html('div', { class: 'progress' });
  /** Whether the robots are being put right. */
  isPlacing = false;
  view;
  #timer = 0;
  #turn = '';
  /** How many moves of the best route are shown; null while it is not. @type {number | null} */
  #made = null;
  /** @type {[OnBoard, Controls | null] | null} */
  #state = null;

  /** @param {AbortSignal} [left] */
  constructor(left) {
    this.view = new PlayableBoard(left);
  }

  /** @param {OnBoard} match @param {Controls | null} controls */
  show(match, controls) {
    this.#state = [match, controls];
    const turn = JSON.stringify([
      match.round,
      match.phase,
      bidInTurn(match)?.player,
      match.best,
      !controls,
    ]);
    if (turn !== this.#turn) this.#begin(match, controls);
    this.#turn = turn;
    this.isPlacing &&= !!controls?.may.includes('move-robot');
    this.#draw();
  }

  stop() {
    clearInterval(this.#timer);
    this.#turn = '';
  }

  /** @param {OnBoard} match @param {Controls | null} controls */
  #begin(match, controls) {
    clearInterval(this.#timer);
    this.view.held = controls?.may.includes('push') ? controls.runners[0] : null;
    const best = match.best?.route;
    this.#made = best && !(match.seen && controls?.may.includes('move-robot')) ? 0 : null;
    if (!best || this.#made === null) return;
    let step = 0;
    this.#timer = setInterval(() => {
      this.#made = Math.min(++step % (best.length + STEPS_OF_REST), best.length);
      this.#draw();
    }, REPLAY_STEP_MS);
  }

  /** @param {number | null} made */
  #hold(made) {
    clearInterval(this.#timer);
    this.#made = made;
    this.#draw();
  }

  #draw() {
    if (!this.#state) return;
    const [[match, controls], made] = [this.#state, this.#made];
    const [best, bid] = [match.best?.route ?? [], bidInTurn(match)];
    if (made !== null) this.view.show(match, best.slice(0, made));
    else this.view.show({ ...match, robots: match.seen ?? match.robots }, match.route);
    this.view.offer(controls ? this.#offer(match, controls) : {});
    if (match.phase === 'settled') {
      const heading = html('h3', { class: 'best' }, bestTitle(match.best));
      const list = moveList(best, made ?? 0, (count) => this.#hold(count));
      patch(this.progress, match.isRefereed && [heading, list]);
    } else if (match.isRefereed && bid && !match.seen) {
      const count = html('b', {}, `${match.route.length} / ${bid.number}`);
      patch(this.progress, count, html('span', {}, remarkOnRoute(match)));
    } else patch(this.progress);
  }

  /** @param {OnBoard} match @param {Controls} controls @returns {import('../board/playable.js').Offer} */
  #offer(match, { may, pushes }) {
    if (may.includes('push'))
      return {
        pushes,
        push: async (robot, way) => (await ask('push', { robot, way })) !== REFUSED.impossible,
      };
    const isPutRight = match.seen && may.includes('move-robot');
    if (isPutRight && this.#made !== null) return { touch: () => this.#hold(null) };
    if (isPutRight || this.isPlacing)
      return { place: async (robot, cell) => !(await ask('move-robot', { robot, cell })) };
    return may.includes('target') ? { pick: (cell) => aim(match, cell) } : {};
  }
}
