// Buttons, fields, dialogs and messages.

import { classes, fill, html, patch, upTo } from './dom.js';
import { StoppedError, server } from './refusals.js';
import { t } from './texts.js';

/** @import { Attributes, Child } from './dom.js' */

const NEWS_MS = 4000;

/** The server's messages start in lower case. A file's name stays as it is. @param {string} text */
export const sentence = (text) => text.replace(/^\p{Ll}(?=\p{L}* )/u, (c) => c.toUpperCase());

/** Shows a message. Good news goes away by itself. @param {string} text */
export function tell(text, isBad = false) {
  document.querySelector('.toast')?.remove();
  /** @type {HTMLElement} */
  const toast = html(
    'p',
    { class: classes('toast', isBad && 'bad'), role: isBad ? 'alert' : 'status' },
    html('span', {}, sentence(text)),
    isBad && button('✕', () => toast.remove(), { 'aria-label': t('Close') }),
  );
  (document.querySelector('dialog[open]') ?? document.body).append(toast);
  if (!isBad) setTimeout(() => toast.remove(), NEWS_MS);
  return toast;
}

/** Runs the action, and shows the refusal if there is one. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Error) || error instanceof TypeError) throw error;
    if (error.name === 'AbortError') return;
    const toast = tell(error.message, true);
    if (error instanceof StoppedError)
      server.addEventListener('back', () => toast.remove(), { once: true });
  }
}

/** A second click waits until the first is done. @param {Child | Child[]} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  const onclick = async () => {
    if (node.ariaBusy) return;
    node.ariaBusy = 'true';
    await attempt(action).finally(() => node.removeAttribute('aria-busy'));
  };
  const node = html('button', { type: 'button', ...attributes, onclick }, label);
  return node;
}

/**
 * For an action that puts something else under the pointer, so that a double click counts once.
 * @type {typeof button}
 */
export function singleButton(label, action, attributes) {
  const node = button(label, action, attributes);
  node.addEventListener(
    'click',
    (event) => event.detail > 1 && event.stopImmediatePropagation(),
    true,
  );
  return node;
}

/** @param {(Child | Child[])[]} children */
export const row = (...children) => html('div', { class: 'row' }, ...children);

/** @param {string} name @param {Element} control */
export const labelled = (name, control) => html('label', {}, name, control);

/** @param {string} name @param {(isOn: boolean) => void} change */
export function checkbox(name, change = () => {}) {
  const input = html('input', { type: 'checkbox', onchange: () => change(input.checked) });
  return { input, node: html('label', {}, input, name) };
}

/** @param {number} first @param {number} last @param {number} chosen @param {(value: number) => void} change */
export function numbers(first, last, chosen, change = () => {}) {
  const options = upTo(last - first + 1).map((index) =>
    html('option', { selected: first + index === chosen }, first + index),
  );
  const select = html('select', { onchange: () => change(+select.value) }, options);
  return select;
}

/** A picture is drawn only once it is in sight, as a shelf may have a thousand. @param {() => Element} picture */
export function thumbnail(picture) {
  const frame = html('div', { class: 'thumb', 'aria-hidden': 'true' });
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    sight.disconnect();
    frame.append(picture());
  });
  sight.observe(frame);
  return frame;
}

/** A dialog that can put one question after another. */
export class Dialog {
  #closing = new AbortController();
  closed = this.#closing.signal;
  #node;
  #title;

  /** @param {string} title */
  constructor(title, name = '') {
    this.#title = html('h2', {}, title);
    const onclose = () => {
      this.#closing.abort();
      this.#node.remove();
    };
    this.#node = html('dialog', { class: `question ${name}`, 'aria-label': title, onclose });
    document.body.append(this.#node);
    this.#node.showModal();
  }

  /** @param {(Child | Child[])[]} children */
  show(...children) {
    fill(this.#node, this.#title, ...children);
    const first = this.#node.querySelector('textarea') ?? this.#node.querySelector('.main');
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** Patches the content, for a form that is drawn again with each change. @param {(Child | Child[])[]} children */
  update(...children) {
    const toast = this.#node.querySelector('.toast');
    toast?.remove();
    patch(this.#node, html('h2', {}, this.#title.textContent), ...children);
    if (toast) this.#node.append(toast);
  }

  /** The first answer is the usual one. @param {Child[]} body @param {string[]} answers @returns {Promise<number | null>} */
  ask(body, answers, dismissal = t('Cancel')) {
    return new Promise((resolve) => {
      const buttons = answers.map((answer, index) =>
        singleButton(answer, () => resolve(index), { class: !index && 'main' }),
      );
      this.closed.addEventListener('abort', () => resolve(null));
      if (this.closed.aborted) resolve(null);
      const leave = singleButton(dismissal, () => this.close(), {
        class: !answers.length && 'main',
      });
      this.show(body, row(buttons, leave));
    });
  }

  close() {
    this.#node.close();
  }
}

/** @param {string} title @param {string} text @param {string[]} answers */
export async function question(title, text, answers) {
  const dialog = new Dialog(title);
  const answer = await dialog.ask([html('p', {}, text)], answers);
  dialog.close();
  return answer;
}

/** Wraps a button's action, so that a double tap works it only once. @param {() => unknown} action */
export const once = (action) => (/** @type {MouseEvent | void} */ event) =>
  (event?.detail ?? 0) > 1 || action();
