// Tools, of which one is in hand.

import { html } from '../dom.js';
import { icon } from '../pieces.js';

/** @template T @typedef {{value: T, name: string, picture: SVGElement, isNamed?: boolean}} Tool */

/** @template T */
export class Palette {
  #inputs;
  #tools;
  #change;

  /** @param {string} title @param {Tool<T>[][]} groups @param {() => void} change */
  constructor(title, groups, change) {
    this.#tools = groups.flat();
    this.#change = change;
    this.#inputs = this.#tools.map(({ name }, index) =>
      html('input', {
        type: 'radio',
        name: 'tool',
        'aria-label': name,
        checked: !index,
        onchange: change,
      }),
    );
    /** @param {Tool<T>} tool */
    const label = (tool) => {
      const index = this.#tools.indexOf(tool);
      // A mouse takes it at once, so that it can be dragged to its place.
      /** @param {PointerEvent} event */
      const onpointerdown = (event) => event.pointerType === 'mouse' && this.#take(index);
      const words = tool.isNamed && html('span', {}, tool.name);
      return html(
        'label',
        { title: tool.name, onpointerdown },
        this.#inputs[index],
        icon(tool.picture),
        words,
      );
    };
    this.node = html(
      'div',
      { class: 'palette', role: 'radiogroup', 'aria-label': title },
      groups.map((group) => html('div', {}, group.map(label))),
    );
  }

  get #index() {
    return this.#inputs.findIndex((input) => input.checked);
  }

  get tool() {
    return this.#tools[this.#index].value;
  }

  /** Page Up and Page Down go through the tools. @param {string} key @returns {boolean} whether it was one of them */
  turn(key) {
    const step = { PageUp: this.#tools.length - 1, PageDown: 1 }[key];
    if (step) this.#take((this.#index + step) % this.#tools.length);
    return !!step;
  }

  /** @param {(value: T) => boolean} isUsed */
  tick(isUsed) {
    for (const [index, { value }] of this.#tools.entries())
      this.#inputs[index].classList.toggle('used', isUsed(value));
  }

  /** @param {number} index */
  #take(index) {
    this.#inputs[index].checked = true;
    this.#change();
  }
}
