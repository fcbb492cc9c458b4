// The numbers on which a bid is tapped. The host opens it for one bid; a phone has its own all along.

import { tell } from '../controls.js';
import { classes, html, patch, upTo } from '../dom.js';
import { play } from '../sounds.js';
import { nameOf, t } from '../texts.js';
import { ask, REFUSED } from './act.js';

/** @import { Controls, Match } from '../types.js' */

const ACROSS = 7;
const [HOSTS_ROWS, PHONES_ROWS] = [4, 3];
const NEXT_DIGIT_MS = 1200;

/** @param {string} id @param {string} text @param {() => unknown} onclick */
const button = (id, text, onclick) => html('button', { type: 'button', id, onclick }, text);

export class Pad {
  node = html('div', { class: 'pad', role: 'group', hidden: true });
  /** The player whose bid it is, while the pad is open. @type {number | null} */
  player = null;
  #isOwn = false;
  #first = 1;
  #typed = { digits: '', at: 0 };
  /** While the last bid can be taken back, the timer that ends that. */
  #slip = 0;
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
    this.#focus(Math.min(this.#state?.[1].pads[player]?.likely ?? 1, this.#size));
  }

  /** The pad closes when the bids do. @param {Match} match @param {Controls | null} controls @param {number | null} own the player of this phone, while they may bid */
  follow(match, controls, own) {
    const isSameRound = this.#state?.[0].round === match.round;
    this.#state = controls && [match, controls];
    if (own !== null || this.#isOwn || !isSameRound) this.player = own;
    if (!isSameRound) [this.#first, this.#slip] = [1, 0];
    this.#isOwn = own !== null;
    if (!controls?.pads[this.player ?? -1]) this.player = null;
    this.#draw();
  }

  /** Returns whether the key was for the pad. @param {string} key */
  takes(key) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ACROSS, ArrowDown: ACROSS }[key];
    const focused = Number(this.node.querySelector(':focus')?.getAttribute('data-number') ?? 1);
    if (key === 'Escape' && !this.#isOwn) this.#cancel();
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

  /** How many numbers show at once. The last key leads to the next ones. */
  get #size() {
    return ACROSS * (this.#isOwn ? PHONES_ROWS : HOSTS_ROWS) - 1;
  }

  get #barred() {
    return this.#state?.[1].pads[this.player ?? -1]?.barred ?? '';
  }

  /** @param {number} number */
  #focus(number) {
    if (number < 1 || number > this.#barred.length) return;
    this.#first = number - ((number - 1) % this.#size);
    this.#draw();
    const key = this.node.querySelector(`[data-number="${number}"]`);
    if (key instanceof HTMLElement) key.focus();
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

  /** @param {number} number */
  #bidders(number) {
    const { bids = [], players = [] } = this.#state?.[0] ?? {};
    const theirs = bids.filter((bid) => bid.number === number);
    return theirs.map((bid) => nameOf(players[bid.player])).join(', ');
  }

  /** @param {string} name @param {number} [number] */
  async #send(name, number = 0) {
    const player = this.player;
    const refusal = await ask(name, { player, number });
    const why = {
      [REFUSED.taken]: t('{number} is taken by {name}.', { number, name: this.#bidders(number) }),
      [REFUSED.onlyDown]: t('A bid may only go down.'),
      [REFUSED.notLowest]: t('A bid may not be above the lowest.'),
      [REFUSED.tooLate]: t('That came too late. The host can still put it right.'),
    }[refusal];
    if (why) {
      play('REFUSED');
      tell(why).classList.add('refusal');
    }
    if (refusal || player !== this.player) return;
    if (this.#isOwn) this.#noteSlip(name === 'bid');
    else this.#close();
  }

  /** @param {boolean} mayBeOne */
  #noteSlip(mayBeOne) {
    clearTimeout(this.#slip);
    this.#slip = mayBeOne ? setTimeout(() => this.#noteSlip(false), this.#state?.[1].slipMs) : 0;
    if (mayBeOne) navigator.vibrate?.(30);
    this.#draw();
  }

  /** @param {number} number @param {number | undefined} own */
  #key(number, own) {
    const [names, isBarred] = [this.#bidders(number), this.#barred[number - 1] !== '0'];
    const attributes = {
      type: 'button',
      class: classes(names && 'taken', isBarred && 'barred', number === own && 'own'),
      'data-number': number,
      'aria-disabled': isBarred && 'true',
      onclick: () => this.#send('bid', number),
    };
    return html('button', attributes, number, names && html('small', {}, ` ${names}`));
  }

  /** @param {Match} match @param {number} player @param {number | undefined} own */
  #heading(match, player, own) {
    if (!this.#isOwn)
      return [
        html('b', {}, t('{name} bids…', { name: nameOf(match.players[player]) })),
        own && button('withdraw', t('Withdraw'), () => this.#send('withdraw')),
        button('cancel', t('Cancel'), () => this.#cancel()),
      ];
    return [
      html('b', {}, own ? t('You bid {number}', { number: own }) : t('Tap your bid')),
      own &&
        this.#slip > 0 &&
        button('take-back', t('Take it back'), () => this.#send('take-back')),
    ];
  }

  #draw() {
    this.node.hidden = this.player === null;
    if (this.player === null || !this.#state) return patch(this.node);
    const [[match], highest] = [this.#state, this.#barred.length];
    const own = match.bids.find((bid) => bid.player === this.player)?.number;
    const numbers = upTo(this.#size).map((index) => this.#first + index);
    const next = this.#first + this.#size > highest ? 1 : this.#first + this.#size;
    this.node.setAttribute('aria-label', t('Bid'));
    patch(
      this.node,
      html('div', { class: 'whose' }, this.#heading(match, this.player, own)),
      html(
        'div',
        { class: 'keypad' },
        numbers.filter((number) => number <= highest).map((number) => this.#key(number, own)),
        button('higher', `${next}…`, () => this.#focus(next)),
      ),
    );
  }
}
