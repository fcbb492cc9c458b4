// The players, with their bids and points.

import { classes, html, unseen } from '../dom.js';
import { nameOf, t } from '../texts.js';

/** @import { Match } from '../types.js' */
/**
 * @typedef {object} Roll
 * @property {boolean} hasSides whether a handheld picks players by their side
 * @property {import('../types.js').Phone[]} phones
 * @property {number | null} own the player of this phone
 * @property {(player: number) => (() => void) | null} tapping what a tap on that player does
 */

/** @param {import('../types.js').Phone} phone */
export const phoneSign = ({ isAway }) =>
  html('span', {
    class: classes('phone', isAway && 'gone'),
    role: 'img',
    'aria-label': isAway ? t('The phone is away') : t('Has a phone'),
    title: isAway ? t('The phone is away') : t('Has a phone'),
  });

/** @param {Match} match @param {number} index @param {Roll} roll */
function playerRow(match, index, { hasSides, phones, own, tapping }) {
  const [player, onclick] = [match.players[index], tapping(index)];
  const bid = match.bids.find((each) => each.player === index);
  const isLowest = match.phase === 'bidding' && bid && bid === match.bids[0];
  const sign = { failed: '✗', stands: '✓' }[bid?.verdict ?? ''];
  const seat = player.side === null ? '◆' : hasSides && '↑→↓←'[player.side];
  const { won, failed, perfect } = player;
  const record = match.isRefereed
    ? t('{won} stood, {failed} failed, {perfect} perfect', { won, failed, perfect })
    : t('{won} stood, {failed} failed', { won, failed });
  const phone = phones.find((each) => each.seat === player.seat && !each.isAsking);
  const cells = [
    seat && html('span', { class: 'seat', 'aria-hidden': 'true' }, seat),
    phone && phoneSign(phone),
    html(
      'span',
      { class: classes('name', player.isAway && 'away') },
      nameOf(player),
      match.phase === 'ended' && html('small', {}, record),
    ),
    player.handicap > 0 &&
      html(
        'span',
        { class: 'handicap', title: t('Handicap') },
        unseen(` ${t('Handicap')} `),
        `−${player.handicap}`,
      ),
    html(
      'span',
      { class: 'bid' },
      bid && [unseen(` ${t('Bid')} `), html('b', {}, bid.number, sign)],
    ),
    unseen(` ${t('Points')} `),
    html('span', { class: 'score' }, player.score),
  ];
  return html(
    'li',
    {
      class: classes(
        bid?.verdict,
        isLowest && 'lowest',
        player.hasWon && 'stands',
        index === own && 'own',
      ),
    },
    onclick
      ? html('button', { type: 'button', id: `player-${index}`, onclick }, cells)
      : html('div', {}, cells),
  );
}

/** The players, in the scoreboard's order. @param {Match} match */
export function listed({ players, phase }) {
  const isOver = phase === 'ended';
  const present = [...players.keys()].filter(
    (index) => !players[index].isAway || (isOver && players[index].score),
  );
  return isOver ? present.sort((a, b) => players[b].score - players[a].score) : present;
}

/** @param {Match} match @param {Roll} roll */
export function scoreboard(match, roll) {
  const present = listed(match);
  return html(
    'ul',
    { class: classes('players', present.length > 2 && 'several', present.length > 4 && 'many') },
    present.map((index) => playerRow(match, index, roll)),
  );
}
