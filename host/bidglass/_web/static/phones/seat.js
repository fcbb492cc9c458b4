// "Who are you?": a phone takes a seat, or only watches.

import { attempt } from '../controls.js';
import { html, patch } from '../dom.js';
import { intend } from '../line.js';
import { invitees } from '../set_up/people.js';
import { inTab } from '../storage.js';
import { action } from '../table/actions.js';
import { phoneSign } from '../table/scoreboard.js';
import { nameOf, t } from '../texts.js';
import { nameOnSeat } from './notices.js';

export const isWatching = () => inTab.get('watching') === 'yes';

export class Seat {
  node = html('main', { class: 'seat-page' });
  /** @type {string[] | null} */
  #regulars = null;
  #table;

  /** @param {import('../table/table.js').Table} table */
  constructor(table) {
    this.#table = table;
    table.addEventListener('news', () => this.node.isConnected && this.#draw());
  }

  async show() {
    this.#draw();
    await attempt(async () => {
      this.#regulars = await intend('regulars');
    });
    this.#draw();
  }

  leave() {}

  /** @param {{name: string} | {seat: string}} where */
  #sit(where) {
    return attempt(async () => {
      await intend('sit', where);
      inTab.remove('watching');
      location.hash = '#table';
    });
  }

  /** @param {import('../types.js').Phone} phone */
  #seated(phone) {
    const standUp = () => attempt(() => intend('stand-up'));
    return [
      html('h1', {}, t('You are {name}', { name: nameOnSeat(this.#table, phone) })),
      phone.mayStandUp
        ? action('stand-up', t('That is not me'), standUp)
        : html('p', {}, t('To change seats, ask the host to free this one under “Invite”.')),
      html('a', { id: 'learn', href: '#learn' }, t('Learn to drive')),
    ];
  }

  #choices() {
    const { phones } = this.#table.phones;
    const players = this.#table.people.filter(({ seat }) => seat);
    const buttons = players.map((player) => {
      const phone = phones.find(({ seat, isAsking }) => seat === player.seat && !isAsking);
      const onclick = () => this.#sit({ seat: player.seat ?? '' });
      return html(
        'button',
        { type: 'button', onclick },
        phone && [phoneSign(phone), ' '],
        nameOf(player),
      );
    });
    const others = (this.#regulars ?? []).filter(
      (name) => !players.some(({ seat }) => seat === name),
    );
    const watch = () => {
      inTab.set('watching', 'yes');
      location.hash = '#table';
    };
    return [
      html('h1', {}, t('Who are you?')),
      html('div', { class: 'names' }, buttons),
      invitees(
        others,
        (name) => this.#sit({ name }),
        () => this.#draw(),
        { hasGuest: false },
      ),
      action('watch', t('Only watch'), watch),
    ];
  }

  #draw() {
    const { phone } = this.#table;
    patch(
      this.node,
      html('div', { class: 'stack' }, phone ? this.#seated(phone) : this.#choices()),
    );
  }
}
