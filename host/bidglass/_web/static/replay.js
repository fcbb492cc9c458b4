// A recorded round: what was shown beside the best route, move by move.

import { BoardView } from './board.js';
import { classes, fill, html } from './dom.js';
import { bestTitle } from './match.js';
import { icon, moveList, targetCard } from './pieces.js';
import { Stepper } from './stepper.js';
import { effortOf, nameOf, t } from './texts.js';
import { carPiece, programRow } from './tiles.js';
import { TrackView } from './track.js';

/** @import { Listed, MatchRound, Move, RaceRound } from './types.js' */

/** @param {Listed} match @param {MatchRound} round @param {AbortSignal} left */
export function matchReplay(match, round, left) {
  const { board, bids, best } = round;
  let chosen = bids.findLast((bid) => bid.route.length);
  const bidList = html('div', { class: 'choices' });
  const sides = [0, 1].map(() => ({ view: new BoardView(), caption: html('figcaption') }));
  /** @param {MatchRound['bids'][0]} bid */
  const label = (bid) =>
    `${nameOf(match.players[bid.player])} ${bid.number} ${{ stands: '✓', failed: '✗' }[bid.verdict ?? ''] ?? ''}`;
  /** @returns {Move[][]} */
  const routes = () => [chosen?.route ?? [], best?.route ?? []];
  /** @param {number} step */
  const draw = (step) => {
    const titles = [chosen ? label(chosen) : t('No route was shown'), bestTitle(best)];
    routes().forEach((route, side) => {
      if (board) sides[side].view.show({ ...round, board }, route.slice(0, step));
      fill(
        sides[side].caption,
        html('h3', {}, titles[side]),
        moveList(route, step, (made) => stepper.hold(made)),
      );
    });
  };
  const stepper = new Stepper(() => Math.max(...routes().map((route) => route.length)), draw, left);
  /** @param {typeof chosen} bid */
  const choose = (bid) => {
    chosen = bid;
    const buttons = bids.map((each) => {
      const state = { disabled: !each.route.length, 'aria-pressed': `${each === chosen}` };
      return html('button', { type: 'button', ...state, onclick: () => choose(each) }, label(each));
    });
    fill(bidList, buttons.length ? buttons : t('Nobody bid'));
    stepper.play();
  };
  choose(chosen);
  const figures = sides.map(({ view, caption }) => html('figure', {}, view.node, caption));
  return [
    html(
      'div',
      { class: 'facts' },
      round.target && targetCard(round.target),
      bidList,
      best && stepper.node,
    ),
    best
      ? html('div', { class: 'pair' }, figures)
      : html('p', {}, t('A quick game does not know where the robots stood, so it has no routes.')),
  ];
}

/** @param {Listed} match @param {RaceRound} round @param {AbortSignal} left */
export function raceReplay(match, { track, cars }, left) {
  const [view, list] = [new TrackView(), html('ul', { class: 'turns' })];
  /** @param {number} step */
  const draw = (step) => {
    const rows = cars.map((car, turn) =>
      html(
        'li',
        { class: classes(!!track && turn >= step && 'ahead') },
        html(
          'h3',
          {},
          icon(carPiece(car.player)),
          nameOf(match.players[car.player]),
          html('small', {}, effortOf(car)),
        ),
        car.program && programRow(car.program),
      ),
    );
    fill(list, rows);
    const placed = cars.flatMap((car, turn) => {
      const at = turn < step ? car.to : car.from;
      return at ? [{ index: car.player, at, isDriving: turn === step - 1 }] : [];
    });
    if (track) view.show(track, placed);
  };
  const stepper = new Stepper(() => cars.length, draw, left);
  stepper.play();
  return [
    html(
      'div',
      { class: 'pair' },
      track && view.node,
      html('div', {}, list, track && stepper.node),
    ),
  ];
}
