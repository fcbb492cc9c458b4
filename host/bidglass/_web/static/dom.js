// Building elements. A string is always a text node, so that a name stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function built(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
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

/** Whether a key is meant for a field, a dialog or the browser. @param {KeyboardEvent} event */
export const isTypedElsewhere = ({ target, altKey, ctrlKey, metaKey }) =>
  altKey ||
  ctrlKey ||
  metaKey ||
  (target instanceof Element && !!target.closest('input:not([type=checkbox]), select, dialog'));

export const isMotionWanted = () => !matchMedia('(prefers-reduced-motion: reduce)').matches;
