// Write t('Round {round}', { round }). `make translations` collects such texts.

import { get } from './carrier.js';

/** @type {{own: Record<string, string[]>, stock: Record<string, string>, formOfCount: number[]}} */
let texts = { own: {}, stock: {}, formOfCount: [] };
let tenths = new Intl.NumberFormat();

/** @type {Map<string, typeof texts>} */
const catalogues = new Map();

/** Loads all languages at once, so that a change of language needs no server. @param {string[]} codes */
export const learnLanguages = (codes) =>
  Promise.all(codes.map(async (code) => catalogues.set(code, await get(`texts/${code}`))));

/** @param {string} code */
export function speak(code) {
  texts = catalogues.get(code) ?? texts;
  document.documentElement.lang = code;
  tenths = new Intl.NumberFormat(code, { minimumFractionDigits: 1 });
}

/** @param {string} text @param {Record<string, string | number>} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {string} text @param {Record<string, string | number>} values */
export const t = (text, values = {}) => filled(texts.own[text]?.[0] ?? text, values);

/** @param {string} one @param {string} many @param {number} n */
export function tn(one, many, n) {
  const size = Math.abs(n);
  const form = texts.formOfCount[size < 100 ? size : 100 + (size % 100)];
  return filled(texts.own[one]?.[form] ?? (size === 1 ? one : many), { n });
}

/** What the server says of a file is not translated. @param {string} text */
export const inEnglish = (text) =>
  document.documentElement.lang === 'en'
    ? text
    : t('Bidglass reports, in English: {text}', { text });

/** One of the handheld's own words. @param {string} word */
export const stock = (word) => texts.stock[word] ?? word;

/** A guest is called after a side or a car, like "West 2". @param {import('./types.js').Named} who */
export const nameOf = (who) => (who.isStockName ? who.name.replace(/^[^ ]+/, stock) : who.name);

/** @param {number} number */
export const moves = (number) => tn('{n} move', '{n} moves', number);

/** @param {number} round */
export const roundTitle = (round) => t('Round {round}', { round });

/** @param {{ms: number | null, slides: number | null}} car */
export function effortOf({ ms, slides }) {
  if (slides !== null) return tn('{n} slide', '{n} slides', slides);
  return ms === null ? '' : `${tenths.format(Math.floor(ms / 100) / 10)} s`;
}
