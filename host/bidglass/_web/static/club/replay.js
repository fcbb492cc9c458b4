// A recorded round: what was shown beside the best route, move by move.

import { BoardView } from '../board/board.js';
import { classes, fill, html, patch } from '../dom.js';
import { icon, moveList, targetCard } from '../pieces.js';
import { Stepper } from '../stepper.js';
import { bestTitle } from '../table/match_words.js';
import { effortOf, nameOf, t } from '../texts.js';
import { carPiece, programRow } from '../tiles.js';
import { TrackView } from '../track.js';

/** @import { Move } from '../types.js' */
/** @import { Listed, MatchRound, RaceRound } from './types.js' */

/** @param {Listed} match @param {MatchRound} round @param {AbortSignal} left */
export function matchReplay(match, round, left) {
  const { board, bids, best } = round;
  let chosen = bids.filter((bid) => bid.route.length).pop();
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
      patch(
        sides[side].caption,
        html('h3', {}, titles[side]),
        moveList(route, step, (made) => stepper.hold(made)),
      );
    });
  };
  const stepper = new Stepper(() => Math.max(...routes().map((route) => route.length)), draw, left);
  const buttons = bids.map((bid) =>
    html(
      'button',
      { type: 'button', disabled: !bid.route.length, onclick: () => choose(bid) },
      label(bid),
    ),
  );
  /** @param {typeof chosen} bid */
  const choose = (bid) => {
    chosen = bid;
    for (const [index, button] of buttons.entries()) button.ariaPressed = `${bids[index] === bid}`;
    stepper.play();
  };
  choose(chosen);
  const figures = sides.map(({ view, caption }) => html('figure', {}, view.node, caption));
  return [
    html(
      'div',
      { class: 'facts' },
      round.target && targetCard(round.target),
      html('div', { class: 'choices' }, buttons.length ? buttons : t('Nobody bid')),
      best && stepper.node,
    ),
    best
      ? html('div', { class: 'pair' }, figures)
      : html('p', {}, t('A quick game does not know where the robots stood, so it has no routes.')),
  ];
}

/** @param {Listed} match @param {RaceRound} round @param {AbortSignal} left */
export function raceReplay(match, { track, cars, isStartGuessed }, left) {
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
      html(
        'div',
        {},
        list,
        isStartGuessed &&
          html('small', {}, t('The start lanes were not recorded, so these are a guess.')),
        track && stepper.node,
      ),
    ),
  ];
}
