// One of the two records, as a page reads and corrects it.

import { tell } from '../controls.js';
import { html } from '../dom.js';
import { refusalOf } from '../refusals.js';
import { get, post } from '../server.js';
import { inEnglish, t } from '../texts.js';

/** @import { Attributes, Child } from '../dom.js' */
/** @typedef {(string | number)[]} Place */

export class Book {
  #onChange;

  /** @param {string} source @param {boolean} mayCorrect @param {boolean} hasHandheld on USB @param {() => Promise<void>} onChange */
  constructor(source, mayCorrect, hasHandheld, onChange) {
    this.source = source;
    this.mayCorrect = mayCorrect;
    this.hasHandheld = hasHandheld;
    this.#onChange = onChange;
  }

  /** @param {Place} place */
  address(place) {
    return ['#club', this.source, ...place].join('/');
  }

  /** @param {Child | Child[]} label @param {Place} place @param {Attributes} attributes */
  link(label, place, attributes = {}) {
    return html('a', { href: this.address(place), ...attributes }, label);
  }

  /** @param {string} path */
  async read(path) {
    try {
      return await get(`club/${this.source}/${path}`);
    } catch (error) {
      throw refusalOf(error);
    }
  }

  /** @param {string} action @param {object} details @param {string} news */
  async change(action, details, news) {
    let answer;
    try {
      const body = JSON.stringify(details);
      answer = await (await post(`club/${this.source}/${action}`, { body })).json();
    } catch (error) {
      throw refusalOf(error);
    }
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    await this.#onChange();
    const later = answer.isTold ? '' : t('A handheld hears of it at its next sync or fetch.');
    const lines = [news, later, ...answer.warnings.map(inEnglish)];
    tell(lines.filter(Boolean).join('\n'), answer.warnings.length > 0);
  }
}
