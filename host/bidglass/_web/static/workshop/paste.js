// Opening what is pasted, or a file from elsewhere. Either is only read.

import { attempt, button, Dialog, labelled, row, sentence } from '../controls.js';
import { html } from '../dom.js';
import { base64Of, requireAtMost } from '../files.js';
import { inEnglish, t } from '../texts.js';
import { card } from './cards.js';
import { addressOf, freeName } from './places.js';
import { ask } from './requests.js';

/** @import { Drafts } from './draft.js' */
/** @import { Content } from './types.js' */

const LARGEST_MB = 8;

/** @param {Drafts} drafts */
export function paste(drafts) {
  const dialog = new Dialog(t('Paste or choose a file'), 'large');

  /** @param {Blob} blob @param {string} [file] its name, which says what it is */
  async function read(blob, file) {
    if (file?.endsWith('.bidglass'))
      throw new Error(
        t('That is an export. Import it under “Your data”, or on a laptop’s Club page.'),
      );
    requireAtMost(blob, LARGEST_MB);
    /** @type {{contents: Content[], count: number, base: string | null, warnings?: string[]}} */
    const { contents, count, base, warnings } = await ask(
      'paste',
      { data: await base64Of(blob), name: await freeName(t('My board')), file },
      dialog.closed,
    );
    /** @param {Content} content */
    const open = (content) => {
      location.hash = addressOf(drafts.begin(content, { base }));
      dialog.close();
    };
    if (count === 1 && !warnings) return open(contents[0]);
    const cards = contents.map((each) =>
      html(
        'li',
        {},
        button(card(each), () => open(each)),
      ),
    );
    const counts = { shown: contents.length, count };
    await dialog.ask(
      [
        ...(warnings ?? []).map((text) =>
          html('p', { class: 'warning' }, sentence(inEnglish(text))),
        ),
        html('p', {}, t('Choose what to open.')),
        count > contents.length &&
          html('p', {}, t('These are the first {shown} of {count}.', counts)),
        html('ul', { class: 'cards' }, cards),
      ],
      [],
    );
  }

  const text = html('textarea', { rows: 12, spellcheck: 'false', 'aria-label': t('Pasted text') });
  const chooser = html('input', {
    type: 'file',
    onchange: () => {
      const file = chooser.files?.[0];
      if (file) attempt(() => read(file, file.name));
    },
  });
  dialog.show(
    html(
      'p',
      {},
      t(
        'A board, a pack, a track or a list of players; four sides like 1A 2B 3C 4D; a DriftingDroids ID or dump; ASP facts; JSON; or a link.',
      ),
    ),
    text,
    labelled(t('Or a file:'), chooser),
    row(
      button(t('Open'), () => read(new Blob([text.value])), { class: 'main' }),
      button(t('Cancel'), () => dialog.close()),
    ),
  );
}
