// What is said of a seat above the table: to the host when a phone asks for one, and to a phone that waits.

import { attempt } from '../controls.js';
import { html } from '../dom.js';
import { intend } from '../line.js';
import { action } from '../table/actions.js';
import { nameOf, t } from '../texts.js';

/** @import { Table } from '../table/table.js' */
/** @import { Phone } from '../types.js' */

/** @param {Table} table @param {Phone} phone */
export function nameOnSeat({ state: { scene } }, { seat, name }) {
  const people = scene?.kind === 'match' ? scene.players : scene?.cars;
  const player = [...(people ?? [])].find((each) => each.seat === seat);
  return name || (player ? nameOf(player) : t('Guest'));
}

/** @param {Table} table @param {Phone} phone */
export function seatRequest(table, phone) {
  /** @param {string} name */
  const decide = (name) => () => attempt(() => intend(name, { phone: phone.id }));
  return [
    html(
      'span',
      {},
      t('Another phone asks to play as {name}.', { name: nameOnSeat(table, phone) }),
    ),
    action(`give-${phone.id}`, t('Allow'), decide('give-seat')),
    action(`refuse-${phone.id}`, t('Refuse'), decide('free-seat')),
  ];
}

/** @param {Table} table @param {boolean} isHost */
export function seatNotice(table, isHost) {
  const [{ phone, own }, { scene }] = [table, table.state];
  const asking = table.phones.phones.find(({ isAsking, isAway }) => isAsking && !isAway);
  if (isHost || !phone) return isHost && asking && seatRequest(table, asking);
  const name = nameOnSeat(table, phone);
  if (phone.isAsking)
    return t('Another phone plays as {name}. The host can give you that seat.', { name });
  if (own !== null) return null;
  if (scene?.kind === 'race') return t('You are {name}, and have no car in this race.', { name });
  if (scene?.kind !== 'match' || scene.phase === 'ended')
    return t('You are {name}. Wait for the next match.', { name });
  if (phone.isJoining) return t('You are {name}, and join after this round.', { name });
  const join = () => attempt(() => intend('sit', { name: phone.name }));
  return phone.name
    ? action('join', t('Join this match as {name}', { name }), join)
    : html('a', { href: '#seat' }, t('Who are you?'));
}
