// The buttons under the players: what may be done now, the likeliest marked.

import { question } from '../controls.js';
import { announce, html } from '../dom.js';
import { runnerOf } from '../pieces.js';
import { play } from '../sounds.js';
import { t } from '../texts.js';
import { act } from './act.js';
import { bidder, bidInTurn } from './match_words.js';

/** @import { Controls, Match } from '../types.js' */

/** @param {string} id @param {string} text @param {() => unknown} onclick */
export const action = (id, text, onclick, isMain = false, disabled = false) =>
  html('button', { type: 'button', id, class: isMain && 'main', disabled, onclick }, text);

/** @param {'undo' | 'redo'} name */
export async function travel(name) {
  if (!(await act(name))) return;
  announce(name === 'undo' ? t('Undone.') : t('Redone.'));
  if (name === 'undo') play('UNDONE');
}

/** For the vortex, the table says which robot has arrived. @param {number[]} runners */
async function itWorked(runners) {
  const text = t('Which robot has reached the target?');
  const chosen =
    runners.length > 1 ? await question(t('It worked'), text, runners.map(runnerOf)) : 0;
  if (chosen !== null && (await act('it-worked', { robot: runners[chosen] }))) await act('go-on');
}

/** @param {Match} match */
function goingOn(match) {
  const bid = bidInTurn(match);
  const next = bid?.verdict === 'failed' && match.bids.find((each) => !each.verdict);
  return next ? t('Next: {name} shows {bid}', bidder(match, next)) : t('Show the best route');
}

/**
 * @param {Match} match @param {Controls} controls @param {string} sand
 * @param {number | null} own the player of this phone @param {boolean} isEarly too early for a tap
 */
export function stepActions(match, { may, runners, hints, isDecided }, sand, own, isEarly) {
  /** @type {typeof action} */
  const step = (id, text, onclick, isMain = false) => action(id, text, onclick, isMain, isEarly);
  /** @param {string} name @param {string} text */
  const offer = (name, text, isMain = false) =>
    may.includes(name) && step(name, text, () => act(name), isMain);
  const [hasBids, isOut] = [match.bids.length > 0, sand === 'out'];
  const noHint = t('There is no hint, as no shortest route is known.');
  /** @param {boolean} stands */
  const judge = (stands) => () => act('judge', { stands });
  return [
    !isOut && offer('pause', sand === 'paused' ? t('Resume') : t('Pause'), sand === 'paused'),
    (own === null ? hasBids : isOut) &&
      offer('close-bids', isOut ? t('Show the routes') : t('End the bids'), isOut),
    offer('reset-glass', t('Turn the glass back')),
    may.includes('hint') && !hints.areAll && step('hint', t('Hint'), () => act('hint', {}, noHint)),
    !hasBids && offer('skip', t('Skip'), isOut),
    may.includes('it-worked') && step('it-worked', t('It worked'), () => itWorked(runners)),
    offer('give-up', t('Give up')),
    may.includes('judge') &&
      own !== bidInTurn(match)?.player &&
      step('stands', t('It worked'), judge(true), true),
    may.includes('judge') && step('fails', t('It failed'), judge(false)),
    offer('go-on', goingOn(match), true),
    offer('next-round', isDecided ? t('Final scores') : t('Next round'), true),
    offer('rematch', t('Rematch'), true),
  ];
}

/** The buttons that are always in the same place. @param {Controls} controls @param {(() => void) | null} openMenu */
export function steadyActions({ may }, openMenu) {
  /** @param {'undo' | 'redo'} name @param {string} text */
  const way = (name, text) => action(name, text, () => travel(name), false, !may.includes(name));
  return [
    way('undo', t('Undo')),
    way('redo', t('Redo')),
    openMenu
      ? action('more', t('More…'), openMenu)
      : html('a', { id: 'another', href: '#new' }, t('New game')),
  ];
}
