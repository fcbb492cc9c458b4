// "Invite": the table's QR code and key, and for the host the phones that have come.

import { attempt, Dialog, row } from '../controls.js';
import { html } from '../dom.js';
import { choiceField } from '../fields.js';
import { intend } from '../line.js';
import { reader } from '../refusals.js';
import { needsLaptop, ofAHandheld, ofPhones } from '../site/laptop_only.js';
import { action } from '../table/actions.js';
import { phoneSign } from '../table/scoreboard.js';
import { t } from '../texts.js';
import { nameOnSeat, seatRequest } from './notices.js';

/** @import { Table } from '../table/table.js' */
/** @import { Door, Phone } from '../types.js' */

/** @param {Door} door */
export const invitation = ({ home, key }) =>
  html(
    'figure',
    { class: 'invitation' },
    html('img', { src: `api/qr.svg?${encodeURIComponent(home + key)}`, alt: t('QR code') }),
    html(
      'figcaption',
      {},
      t('Scan this, or open'),
      html('b', { class: 'home' }, home),
      t('and type the key'),
      html('b', { class: 'table-key' }, key),
    ),
  );

/** @param {string} id @param {string} text @param {string} name @param {object} details */
const order = (id, text, name, details = {}) =>
  action(id, text, () => attempt(() => intend(name, details)));

/** @param {Table} table @param {Phone} phone */
const phoneLine = (table, phone) =>
  phone.isAsking
    ? html('div', { class: 'setting' }, seatRequest(table, phone))
    : html(
        'div',
        { class: 'setting' },
        html(
          'span',
          {},
          phoneSign(phone),
          ` ${nameOnSeat(table, phone)} `,
          phone.isAway && html('small', {}, t('away')),
        ),
        order(`free-${phone.id}`, t('Free the seat'), 'free-seat', { phone: phone.id }),
      );

/** For the host, this opens the table to the network. @param {Table} table @param {boolean} isHost */
export async function invite(table, isHost) {
  if (reader.isOnTheSite) return needsLaptop(t('Invite'), ofPhones(), ofAHandheld());
  /** @type {string[]} */
  const addresses = isHost ? await intend('open-door') : [];
  const dialog = new Dialog(t('Invite'), 'invite');
  /** @param {string} address */
  const move = (address) => attempt(() => intend('open-door', { address }));
  const shut = () => attempt(() => intend('close-door').then(() => dialog.close()));
  const draw = () => {
    const { door, phones } = table.phones;
    /** @type {import('../fields.js').Options} */
    const options = addresses.map((address) => [address, address]);
    dialog.update(
      html('div', {}, door && invitation(door)),
      options.length > 1 &&
        choiceField('address', t('This laptop’s address'), options, door?.address, move),
      html('div', { class: 'stack' }, isHost && phones.map((phone) => phoneLine(table, phone))),
      row(
        action('done', t('Done'), () => dialog.close(), true),
        isHost && [
          order('new-key', t('Change the key'), 'new-key'),
          action('shut', t('Shut phones out'), shut),
        ],
      ),
    );
  };
  table.addEventListener('news', draw);
  dialog.closed.addEventListener('abort', () => table.removeEventListener('news', draw));
  draw();
  document.getElementById('done')?.focus({ preventScroll: true });
}
