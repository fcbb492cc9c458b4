// The numbers on which a bid is tapped.

import { classes, html, patch, upTo } from '../dom.js';
import { nameOf, t } from '../texts.js';
import { act, ask } from './acting.js';

/** @import { Controls, Match } from '../types.js' */

const [ACROSS, A_PAGE] = [7, 27];
const NEXT_DIGIT_MS = 1200;

export class Pad {
  node = html('div', { class: 'pad', role: 'group', hidden: true });
  /** Whose it is, while it is open. @type {number | null} */
  player = null;
  #first = 1;
  #typed = { digits: '', at: 0 };
  /** @type {[Match, Controls] | null} */
  #state = null;
  #onClose;

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.#onClose = onClose;
  }

  /** The tap on a name turns the glass, as the shout has come already. @param {number} player */
  open(player) {
    [this.player, this.#first, this.#typed.digits] = [player, 1, ''];
    ask('turn-glass');
    this.#draw();
    const likely = this.#state?.[1].pads[player]?.likely ?? 1;
    this.#focus(Math.min(likely, A_PAGE));
  }

  /** It closes when the bids do. @param {Match} match @param {Controls | null} controls */
  follow(match, controls) {
    const isSameRound = this.#state?.[0].round === match.round;
    this.#state = controls && [match, controls];
    if (this.player !== null && !(isSameRound && controls?.pads[this.player])) this.player = null;
    this.#draw();
  }

  /** Returns whether the key was for it. @param {string} key */
  takes(key) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ACROSS, ArrowDown: ACROSS }[key];
    const focused = Number(this.node.querySelector(':focus')?.getAttribute('data-number') ?? 1);
    if (key === 'Escape') this.#cancel();
    else if (key === 'Backspace') this.#typed.digits = '';
    else if (step) this.#focus(focused + step);
    else if (/^\d$/.test(key)) {
      const { digits, at } = this.#typed;
      const goesOn = digits.length === 1 && performance.now() < at + NEXT_DIGIT_MS;
      this.#typed = { digits: (goesOn ? digits : '') + key, at: performance.now() };
      this.#focus(Number(this.#typed.digits));
    } else return false;
    return true;
  }

  get #barred() {
    return this.#state?.[1].pads[this.player ?? -1]?.barred ?? '';
  }

  /** @param {number} number */
  #focus(number) {
    if (number < 1 || number > this.#barred.length) return;
    this.#first = number - ((number - 1) % A_PAGE);
    this.#draw();
    /** @type {HTMLElement | null} */ (
      this.node.querySelector(`[data-number="${number}"]`)
    )?.focus();
  }

  #close() {
    const player = this.player;
    this.player = null;
    this.#draw();
    this.#onClose();
    document.getElementById(`player-${player}`)?.focus();
  }

  #cancel() {
    ask('reset-glass'); // refused, if the sand runs for an earlier bid
    this.#close();
  }

  /** @param {string} name @param {object} details @param {string} [why] */
  async #send(name, details = {}, why = undefined) {
    const player = this.player;
    if ((await act(name, { player, ...details }, why)) && player === this.player) this.#close();
  }

  /** @param {Match} match @param {number} number */
  #key(match, number) {
    const owners = match.bids.filter((bid) => bid.number === number);
    const names = owners.map((bid) => nameOf(match.players[bid.player])).join(', ');
    /** @type {Record<string, string>} */
    const reasons = {
      3: t('{number} is taken by {name}.', { number, name: names }),
      4: t('A bid may only go down.'),
      5: t('A bid may not be above the lowest.'),
    };
    const why = reasons[this.#barred[number - 1]];
    const attributes = {
      type: 'button',
      class: classes(names && 'taken', why && 'barred'),
      'data-number': number,
      'aria-disabled': why && 'true',
      onclick: () => this.#send('bid', { number }, why),
    };
    return html('button', attributes, number, names && html('small', {}, ` ${names}`));
  }

  #draw() {
    this.node.hidden = this.player === null;
    if (this.player === null || !this.#state) return patch(this.node);
    const [[match], highest] = [this.#state, this.#barred.length];
    const title = t('{name} bids…', { name: nameOf(match.players[this.player]) });
    const numbers = upTo(A_PAGE).map((index) => this.#first + index);
    const next = this.#first + A_PAGE > highest ? 1 : this.#first + A_PAGE;
    /** @param {string} id @param {string} text @param {() => unknown} onclick */
    const button = (id, text, onclick) => html('button', { type: 'button', id, onclick }, text);
    this.node.setAttribute('aria-label', title);
    patch(
      this.node,
      html(
        'div',
        { class: 'whose' },
        html('b', {}, title),
        match.bids.some((bid) => bid.player === this.player) &&
          button('withdraw', t('Withdraw'), () => this.#send('withdraw')),
        button('cancel', t('Cancel'), () => this.#cancel()),
      ),
      html(
        'div',
        { class: 'keypad' },
        numbers.filter((number) => number <= highest).map((number) => this.#key(match, number)),
        button('higher', `${next}…`, () => this.#focus(next)),
      ),
    );
  }
}
