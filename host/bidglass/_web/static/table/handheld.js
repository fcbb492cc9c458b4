// The simulated handheld: its screen, and its stick for keys and for taps.

import { fill, html, isTypedElsewhere } from '../dom.js';
import { intend } from '../line.js';
import { t } from '../texts.js';

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  Enter: 'click',
  ' ': 'click',
  Backspace: 'long',
};
const SIGNS = { up: '↑', left: '←', click: '●', right: '→', down: '↓', long: '▬' };
const [WIDTH, HEIGHT] = [128, 64];
const LIT = [170, 225, 255, 255];
const [HELD_MS, REPEAT_MS] = [500, 130];

export class Handheld {
  #screen = html('canvas', { width: WIDTH, height: HEIGHT, role: 'img' });
  node = html('aside', { class: 'handheld' });
  #waiting = 0;

  constructor() {
    addEventListener('keydown', (event) => this.#onKey(event));
  }

  label() {
    const names = {
      up: t('Up'),
      left: t('Left'),
      click: t('Click'),
      right: t('Right'),
      down: t('Down'),
      long: t('Long click'),
    };
    const gestures = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));
    this.#screen.setAttribute('aria-label', t('The handheld’s screen'));
    fill(
      this.node,
      this.#screen,
      html(
        'div',
        { class: 'stick' },
        gestures.map((each) => this.#button(each, names[each])),
      ),
      html(
        'p',
        {},
        t('Arrow keys flick the stick. Enter clicks ●, and Backspace is a long click ▬.'),
      ),
    );
  }

  /** @param {string} base64 a byte for eight pixels of a column, in rows of those */
  show(base64) {
    const [bytes, image] = [atob(base64), new ImageData(WIDTH, HEIGHT)];
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
      if ((bytes.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1) image.data.set(LIT, 4 * at);
    }
    this.#screen.getContext('2d')?.putImageData(image, 0, 0);
  }

  /** @param {string} gesture @param {boolean} isRepeat */
  #press(gesture, isRepeat = false) {
    if (isRepeat && this.#waiting) return;
    this.#waiting++;
    const done = () => this.#waiting--;
    intend('press', { gesture }).then(done, done);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const gesture = KEYS[event.key];
    const isAButtons = gesture === 'click' && document.activeElement?.matches('a, button');
    if (!gesture || !this.node.isConnected || isAButtons || isTypedElsewhere(event)) return;
    event.preventDefault();
    if (!event.repeat || gesture === 'up' || gesture === 'down') this.#press(gesture, event.repeat);
  }

  /** As on the stick, a held click is a long one, and up and down repeat. @param {keyof typeof SIGNS} gesture @param {string} name */
  #button(gesture, name) {
    let [timer, isSpent] = [0, false];
    const held = () => {
      isSpent = true;
      this.#press(gesture === 'click' ? 'long' : gesture, gesture !== 'click');
      if (gesture !== 'click') timer = setTimeout(held, REPEAT_MS);
    };
    const letGo = () => clearTimeout(timer);
    const attributes = {
      type: 'button',
      class: gesture,
      'aria-label': name,
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        isSpent = false;
        if (!event.button && ['click', 'up', 'down'].includes(gesture))
          timer = setTimeout(held, HELD_MS);
      },
      onpointerup: letGo,
      onpointerleave: letGo,
      onpointercancel: letGo,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // Enter stays a click
      onclick: (/** @type {UIEvent} */ event) => (isSpent && event.detail) || this.#press(gesture),
    };
    return html('button', attributes, SIGNS[gesture]);
  }
}
