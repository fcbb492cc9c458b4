// What is said of a match: whom it waits for, and what they should do.

import { moveInWords, targetInWords } from '../board/words.js';
import { lastOf } from '../dom.js';
import { runnerOf } from '../pieces.js';
import { moves, nameOf, roundTitle, t } from '../texts.js';

/** @import { Best, Controls, Hints, Match } from '../types.js' */

/** The bid whose turn it is, or was last. @param {Match} match */
export const bidInTurn = (match) => lastOf(match.bids.filter((bid) => bid.verdict));

/** @param {Match} match @param {import('../types.js').Bid | undefined} bid */
export const bidder = (match, bid) => ({
  name: bid ? nameOf(match.players[bid.player]) : '',
  bid: bid?.number ?? 0,
});

/** @param {Best | null} best */
export function bestTitle(best) {
  if (!best) return t('Looking for the best route…');
  if (!best.route) {
    if (best.isProven) return t('There is no route at all');
    return t('No route found. It takes at least {moves}', { moves: moves(best.atLeast) });
  }
  const length = { moves: moves(best.route.length) };
  return best.isProven ? t('Best route: {moves}', length) : t('Best so far: {moves}', length);
}

/** @param {Match} match */
function ending(match) {
  const winners = match.players.filter((player) => player.hasWon).map(nameOf);
  if (match.isStruck) return t('This match does not count');
  if (winners.length > 1) return t('A tie: {names}', { names: winners.join(', ') });
  return winners.length ? t('{name} wins!', { name: winners[0] }) : t('Nobody wins');
}

/** @param {Match} match @param {Controls | null} controls @param {string} sand */
export function headline(match, controls, sand) {
  const bid = bidInTurn(match);
  const who = bidder(match, bid);
  if (match.phase === 'ended') return ending(match);
  if (match.phase === 'drawing')
    return controls?.may.includes('target') ? t('Which target?') : t('Drawing a target…');
  if (match.phase === 'bidding' && sand === 'out') return t('Time is up. Any late bids?');
  if (match.phase === 'bidding' && sand === 'paused') return t('The glass is paused');
  if (match.phase === 'bidding') return match.bids.length ? t('Who can go lower?') : t('Who bids?');
  if (match.phase === 'showing') return t('{name} shows {bid}', who);
  if (bid?.verdict === 'stands') return t('A point for {name}', who);
  return match.phase === 'judged' ? t('{name} has failed', who) : t('Nobody scores');
}

/** Why the route has failed, or is about to. @param {Match} match */
export function remarkOnRoute(match) {
  /** @type {Record<string, string>} */
  const reasons = {
    'too short': t('Shorter than the bid'),
    'used up': t('The moves ran out'),
    'no ricochet': t('It never ricocheted'),
    'gave up': t('Given up'),
  };
  if (match.phase === 'judged') return reasons[match.outcome ?? ''];
  return match.needsRicochet && t('It must turn at least once on its way.');
}

/** The instruction for whoever plays on this page. @param {Match} match @param {Controls} controls @param {string} sand */
export function advice(match, { may, isNearest }, sand) {
  if (may.includes('target')) return t('Tap the chip that you have drawn, or any cell.');
  if (may.includes('push')) return t('Swipe a robot, or tap it and then where it stops.');
  if (may.includes('judge')) return t('The table judges the route.');
  if (match.seen && match.best && match.best.atLeast > (bidInTurn(match)?.number ?? 0))
    return t('No route is as short as that bid. Undo, if it was a mistake.');
  if (match.seen && may.includes('move-robot'))
    return t('If other robots have moved, drag them to where they stand.');
  if (match.phase !== 'bidding') return '';
  if (isNearest && sand === 'still')
    return t('No target fits the difficulty. This is the nearest.');
  return sand === 'out' ? t('Enter those that were called in time.') : t('Tap whoever bids.');
}

/** The instruction for a player's own phone. @param {Match} match @param {Controls} controls @param {string} sand @param {number} own */
export function adviceToPlayer(match, { may }, sand, own) {
  const isOwnTurn = match.phase === 'showing' && bidInTurn(match)?.player === own;
  if (may.includes('push'))
    return t('Your turn! Swipe a robot, or tap it and then where it stops.');
  if (isOwnTurn) return t('Your turn! Show your route, and the others judge it.');
  if (may.includes('judge')) return t('Did it work? The first to answer decides.');
  return match.phase === 'bidding' && sand === 'out' && t('Only the host can enter a late bid.');
}

/** @param {Hints} hints */
export const hintSentences = ({ facts }) =>
  facts.map(({ kind, value }) => {
    if (kind === 'movers') return t('Move: {robots}.', { robots: value.map(runnerOf).join(', ') });
    const length = { moves: moves(value) };
    return kind === 'exactly' ? t('Exactly {moves}.', length) : t('At most {moves}.', length);
  });

/** All the sentences that a screen reader should know. It is told the ones that are new. @param {Match} match */
export function sentences(match) {
  const last = lastOf(match.route);
  return [
    match.phase !== 'ended' && `${roundTitle(match.round)}.`,
    match.target && targetInWords(match.target),
    ...match.bids.map((bid) => t('{name} bids {bid}.', bidder(match, bid))),
    last && `${match.route.length}. ${moveInWords(last)}`,
    remarkOnRoute(match),
    match.best && bestTitle(match.best),
  ];
}
