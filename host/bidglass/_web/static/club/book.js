// One of the two records, as a page reads and corrects it.

import { get, post } from '../carrier.js';
import { tell } from '../controls.js';
import { html } from '../dom.js';
import { LARGEST_EXPORT_MB, requireAtMost } from '../files.js';
import { refusalOf } from '../refusals.js';
import { inEnglish, t, tn } from '../texts.js';

/** @import { Attributes, Child } from '../dom.js' */
/** @typedef {(string | number)[]} Place */

/** @param {Child[]} news @param {string[]} warnings */
const report = (news, warnings) =>
  tell([...news, ...warnings.map(inEnglish)].filter(Boolean).join('\n'), warnings.length > 0);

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

  /** @param {string} action @param {string | Blob} body */
  async #post(action, body) {
    let answer;
    try {
      answer = await (await post(`club/${this.source}/${action}`, { body })).json();
    } catch (error) {
      throw refusalOf(error);
    }
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    await this.#onChange();
    return answer;
  }

  /** @param {string} action @param {object} details @param {string} news */
  async change(action, details, news) {
    const { isTold, warnings } = await this.#post(action, JSON.stringify(details));
    report([news, !isTold && t('A handheld hears of it at its next sync or fetch.')], warnings);
  }

  /** @param {File} file the site's export */
  async takeIn(file) {
    requireAtMost(file, LARGEST_EXPORT_MB);
    const { added, newcomers, warnings } = await this.#post('import', file);
    const people = newcomers.length && t('New: {names}', { names: newcomers.join(' · ') });
    report([tn('{n} match is new.', '{n} matches are new.', added), people], warnings);
  }
}
