// What the site says in the place of all that needs a laptop.

import { Dialog } from '../controls.js';
import { html } from '../dom.js';
import { t } from '../texts.js';

/** @param {string} text @param {string} page of the manual */
const line = (text, page) =>
  html(
    'p',
    {},
    `${text} `,
    html('a', { href: `manual/${page}.html`, class: 'manual' }, t('See the manual')),
  );

export const ofPhones = () =>
  line(t('To play from several phones, run Bidglass on a laptop.'), 'docs/laptop/phones');

export const ofAHandheld = () =>
  line(t('To reach a handheld on USB, run Bidglass on a laptop.'), 'docs/laptop/sync');

export const ofTheClub = () =>
  line(
    t('A club’s standings are kept on a laptop, which takes in the matches of an export.'),
    'docs/site/play',
  );

/** @param {string} title @param {Element[]} lines */
export async function needsLaptop(title, ...lines) {
  await new Dialog(title).ask(lines, [], t('Close'));
}
