import { html, isTypedElsewhere } from './dom.js';
import { t } from './texts.js';

const STEP_MS = 900;

/** Buttons and arrow keys that step from 0 to `last()`. It plays until it is touched. */
export class Stepper {
  #step = 0;
  #timer = 0;
  #last;
  #draw;

  /** @param {() => number} last @param {(step: number) => void} draw @param {AbortSignal} left */
  constructor(last, draw, left) {
    this.#last = last;
    this.#draw = draw;
    /** @param {string} sign @param {string} name @param {() => void} onclick */
    const button = (sign, name, onclick) =>
      html('button', { type: 'button', 'aria-label': name, onclick }, sign);
    this.node = html(
      'div',
      { class: 'stepper' },
      button('←', t('Back'), () => this.#by(-1)),
      button('↻', t('Play again'), () => this.play()),
      button('→', t('Forward'), () => this.#by(1)),
    );
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (steps && !isTypedElsewhere(event)) this.#by(steps);
    };
    addEventListener('keydown', onKey, { signal: left });
    left.addEventListener('abort', () => clearInterval(this.#timer));
  }

  play() {
    clearInterval(this.#timer);
    this.#go(0);
    this.#timer = setInterval(() => this.#step < this.#last() && this.#go(this.#step + 1), STEP_MS);
  }

  /** @param {number} step */
  hold(step) {
    clearInterval(this.#timer);
    this.#go(step);
  }

  /** @param {number} steps */
  #by(steps) {
    this.hold(this.#step + steps);
  }

  /** @param {number} step */
  #go(step) {
    this.#step = Math.max(0, Math.min(step, this.#last()));
    this.#draw(this.#step);
  }
}
