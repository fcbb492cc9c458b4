// Building elements. A string is always a text node, so that a name stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/** What each element was built with. @type {WeakMap<Node, Attributes>} */
const attributesOf = new WeakMap();

/** @param {(Child | Child[])[]} children */
const nodesOf = (children) =>
  children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(`${child}`)));

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.textContent = '';
  element.append(...nodesOf(children));
}

/** @param {Element} element @param {Attributes} attributes */
function dress(element, attributes) {
  const old = attributesOf.get(element) ?? {};
  for (const name of Object.keys({ ...old, ...attributes })) {
    const [before, value] = [old[name], attributes[name]];
    if (value === before) continue;
    if (typeof before === 'function') element.removeEventListener(name.slice(2), before);
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, `${value}`);
    else element.removeAttribute(name);
  }
  attributesOf.set(element, attributes);
}

/**
 * As `fill`, but an element with the tag and the id of the one in its place only changes that one.
 * So what is being clicked, or has the focus, stays.
 * @type {typeof fill}
 */
export function patch(element, ...children) {
  const [olds, news] = [[...element.childNodes], nodesOf(children)];
  for (const surplus of olds.slice(news.length)) surplus.remove();
  news.forEach((node, at) => {
    const old = olds[at];
    if (!old) element.append(node);
    else if (old instanceof Element && node instanceof Element && isSameKind(old, node))
      become(old, node);
    else if (!(old instanceof Text && old.isEqualNode(node))) old.replaceWith(node);
  });
}

/** @param {Element} one @param {Element} other */
const isSameKind = (one, other) => one.tagName === other.tagName && one.id === other.id;

/** @param {Element} old @param {Element} model */
function become(old, model) {
  const value = model instanceof HTMLSelectElement ? model.value : '';
  dress(old, attributesOf.get(model) ?? {});
  patch(old, [...model.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = value;
  if (old instanceof HTMLInputElement) old.checked = model.hasAttribute('checked');
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function built(element, attributes, children) {
  dress(element, attributes);
  element.append(...nodesOf(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  built(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  built(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @template T @param {T[]} items @returns {T | undefined} */
export const lastOf = (items) => items[items.length - 1];

/** For screen readers alone. @param {Child} text */
export const unseen = (text) => html('span', { class: 'unseen' }, text);

export const announcements = html('div', { class: 'unseen', role: 'log' });

/** Has a screen reader say this text. @param {string} text */
export function announce(text) {
  announcements.append(html('p', {}, text));
  if (announcements.childElementCount > 5) announcements.firstChild?.remove();
}

/** Whether a key is meant for a field, a dialog or the browser. @param {KeyboardEvent} event */
export const isTypedElsewhere = ({ target, altKey, ctrlKey, metaKey }) =>
  altKey ||
  ctrlKey ||
  metaKey ||
  (target instanceof Element &&
    !!target.closest('input:not([type=checkbox]), textarea, select, dialog'));

export const isMotionWanted = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;
