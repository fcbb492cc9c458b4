// What is said in Practice.

import { runnerOf, wayName } from '../pieces.js';
import { moves, t, tn } from '../texts.js';

/** @import { Hint, Mark, Result, Review } from './types.js' */

/** Each idea's title, and its lesson. @returns {Record<string, [string, string]>} */
export const ideas = () => ({
  walls: [
    t('Stopping at walls'),
    t(
      'A robot has no brakes. It slides until a wall or another robot stops it, and each slide is one move. Bring it to a stop on the marked cell.',
    ),
  ],
  backwards: [
    t('Thinking backwards'),
    t(
      'Heading straight for the target often fails. Start there instead: from which cell would the robot stop on it? And how does it get to that cell?',
    ),
  ],
  block: [
    t('A helper as a block'),
    t(
      'Where no wall can stop the robot, another robot can. Find the cell where you wish there were a wall, and bring a helper there first. Its moves count too.',
    ),
  ],
  'double-block': [
    t('A block that needs a block'),
    t(
      'Sometimes the helper cannot stop where you need it either. Then ask the same question for it, and let a second helper be its block.',
    ),
  ],
  'out-and-back': [
    t('Out of the way and back'),
    t(
      'The robot that must reach the target can be in its own helper’s way. Move it aside, let the helper pass, and then come back.',
    ),
  ],
});

/** @param {Mark | null | undefined} mark */
export const sign = (mark) => (mark ? { perfect: '★', solved: '✓', 'given up': '✗' }[mark] : '');

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayText = (day, parts = { weekday: 'long', day: 'numeric', month: 'long' }) =>
  new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, parts);

/** @param {Hint} hint @param {number} made the moves so far */
export function hintText(hint, made) {
  if (hint.kind === 'length') return t('Exactly {moves}.', { moves: moves(hint.length) });
  if (hint.kind === 'movers')
    return t('The robots that move: {robots}.', { robots: hint.robots.map(runnerOf).join(', ') });
  if (hint.kind === 'block') return t('A block is needed on {cell}.', { cell: hint.name });
  const next = t('Next: {robot} {way}.', {
    robot: runnerOf(hint.move.robot),
    way: wayName(hint.move.way),
  });
  const surplus = made - hint.kept;
  return surplus ? `${tn('Take back {n} move.', 'Take back {n} moves.', surplus)} ${next}` : next;
}

/** @param {Review} review @param {number} made */
export function verdict({ result, route }, made) {
  const best = { moves: moves(route.length) };
  if (result.mark === 'perfect') return t('Perfect!');
  if (result.extra === 0) return t('The shortest route, with help.');
  if (result.extra === null) return t('It takes {moves}.', best);
  return t('There in {made}. It can be done in {shortest}.', { made, shortest: route.length });
}

/** @param {Review} review @param {number} made */
export function lesson({ kept }, made) {
  if (kept < made)
    return t('The shortest route was lost at move {number}. The best way on:', {
      number: kept + 1,
    });
  return made ? t('So far, so good. The best way on:') : t('A shortest route:');
}

/** The text to share tells neither a move nor a length. @param {string} day @param {Result} result @param {number} streak */
export function shareText(day, { mark, extra, hints, ms }, streak) {
  const outcome = extra === null ? t('given up') : extra ? `+${extra}` : t('shortest');
  const parts = [
    `${sign(mark)} ${outcome}`,
    clockText(ms),
    hints && tn('{n} hint', '{n} hints', hints),
    streak > 1 && tn('{n} day in a row', '{n} days in a row', streak),
  ];
  return `Bidglass ${day}: ${parts.filter(Boolean).join(' · ')}`;
}
