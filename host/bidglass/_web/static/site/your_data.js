// "Your data": all that this browser keeps, out as one file and in again.

import { button, row, tell } from '../controls.js';
import { fill, html } from '../dom.js';
import {
  base64Of,
  blobOf,
  download,
  fileButton,
  LARGEST_EXPORT_MB,
  requireAtMost,
} from '../files.js';
import { intend } from '../line.js';
import { localDay } from '../practice/requests.js';
import { inBrowser } from '../storage.js';
import { t, tn } from '../texts.js';
import { keepBeside } from '../workshop/draft.js';
import { ofTheClub } from './laptop_only.js';

async function exportAll() {
  const kept = Object.fromEntries(inBrowser.keys().map((key) => [key, inBrowser.get(key)]));
  const data = await intend('export', { kept: JSON.stringify(kept) });
  const time = new Date().toTimeString().slice(0, 5).replace(':', '');
  download(blobOf(data), `${localDay()}-${time}.bidglass`);
}

/** An import leaves what this browser already has as it is. @param {Record<string, string>} kept */
function addMissing(kept) {
  for (const [key, text] of Object.entries(kept)) {
    if (inBrowser.get(key) === null) inBrowser.set(key, text);
    else if (inBrowser.get(key) !== text) keepBeside(key, text);
  }
}

export class YourData {
  node = html('main', { class: 'your-data' });

  leave() {}

  async show() {
    const count = await intend('count-matches').catch(() => 0);
    fill(
      this.node,
      html(
        'div',
        { class: 'stack' },
        html('h1', {}, t('Your data')),
        html(
          'p',
          {},
          t(
            'Your games, your progress and your boards are kept in this browser alone. Export them to have a copy, or to move them to another device.',
          ),
        ),
        html(
          'p',
          { id: 'match-count' },
          tn('{n} match is kept here.', '{n} matches are kept here.', count),
        ),
        row(
          button(t('Export'), exportAll, { id: 'export', class: 'main' }),
          fileButton('import', t('Import'), (file) => this.#import(file)),
        ),
        ofTheClub(),
        html('p', {}, html('a', { href: 'LICENSES.txt', class: 'manual' }, t('Licences'))),
      ),
    );
  }

  /** @param {File} file */
  async #import(file) {
    requireAtMost(file, LARGEST_EXPORT_MB);
    const { matches, versioned, isGameLeft, kept } = await intend('import', {
      data: await base64Of(file),
    });
    addMissing(kept);
    await this.show();
    const news = [
      t('It is imported, and all that was here is up to date.'),
      tn('{n} match is new.', '{n} matches are new.', matches),
      versioned && t('Where a file of that name was here, the other is under “Earlier versions”.'),
      isGameLeft && t('The game that is open here stays.'),
    ];
    tell(news.filter(Boolean).join(' '));
  }
}
