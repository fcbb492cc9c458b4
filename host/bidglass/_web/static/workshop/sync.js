// The Sync button. It says what will change, and does that and nothing else.

import { checkbox, Dialog, sentence } from '../controls.js';
import { html } from '../dom.js';
import { reader } from '../refusals.js';
import { needsLaptop, ofAHandheld } from '../site/laptop_only.js';
import { inEnglish, stock, t, tn } from '../texts.js';
import { ask } from './requests.js';

/** @typedef {{kind: string, name: string, isExample: boolean, newNames: string[]}} Item */
/**
 * @typedef {object} Plan
 * @property {Item[]} added
 * @property {Item[]} changed
 * @property {Item[]} onlyThere
 * @property {number} unchanged
 * @property {number} damaged
 * @property {string} keeping names the plan that keeps what is only there
 * @property {string} removing
 * @property {boolean} isDone
 * @property {boolean} [isSimulated]
 * @property {boolean} [lacksFirmware]
 * @property {boolean} hasKept
 * @property {string[]} [news] of the club's names
 * @property {string[]} [warnings]
 */

/** @param {string} text */
const paragraph = (text) => html('p', {}, sentence(text));

/** @param {string} title @param {Item[]} items */
function listed(title, items) {
  /** @type {Record<string, string>} */
  const kinds = {
    board: t('Board'),
    'puzzle pack': t('Puzzles'),
    track: t('Track'),
    section: t('Section'),
    roster: t('Players'),
  };
  const rows = items.map(({ kind, name, isExample, newNames }) =>
    html(
      'li',
      {},
      isExample ? stock(name) : name,
      ' ',
      html('small', {}, kinds[kind] ?? kind),
      newNames.length > 0 && html('p', {}, t('New: {names}', { names: newNames.join(' · ') })),
    ),
  );
  return rows.length > 0 && html('section', {}, html('h3', {}, title), html('ul', {}, rows));
}

/** @param {Dialog} dialog @param {Plan} plan @returns {Promise<string | null>} the plan agreed to */
async function propose(dialog, plan) {
  const removal = checkbox(t('Remove these from the handheld. The workshop keeps a copy.'));
  const hasNews = plan.added.length + plan.changed.length > 0 || plan.damaged;
  const mayRemove = plan.onlyThere.length > 0;
  const body = [
    plan.isSimulated &&
      paragraph(t('No handheld is plugged in, so this is for the simulated one.')),
    !hasNews && paragraph(t('The handheld has everything already.')),
    !!plan.damaged && paragraph(t('What is damaged on the handheld will be replaced.')),
    listed(t('To be added'), plan.added),
    listed(t('To be replaced'), plan.changed),
    hasNews &&
      paragraph(
        tn('{n} other item stays as it is.', '{n} other items stay as they are.', plan.unchanged),
      ),
    listed(t('Only on the handheld'), plan.onlyThere),
    mayRemove && removal.node,
  ].map((part) => part || null);
  const answer = await (hasNews || mayRemove
    ? dialog.ask(body, [t('Sync')])
    : dialog.ask(body, [], t('Close')));
  if (answer === null) return null;
  return removal.input.checked ? plan.removing : plan.keeping;
}

/** @param {Plan} plan */
const outcome = ({ hasKept, lacksFirmware, news = [], warnings = [] }) => [
  paragraph(t('Done. You will find it all in the handheld’s menus.')),
  hasKept && paragraph(t('What it replaced or removed is under “Earlier versions” or “Removed”.')),
  lacksFirmware && paragraph(t('This Pico has no Bidglass yet. Run “make flash”.')),
  ...[...news, ...warnings].map(inEnglish).map(paragraph),
];

/** @param {Dialog} dialog */
async function converse(dialog) {
  /** @type {{mayInterrupt: boolean, agreed: string | null}} */
  const request = { mayInterrupt: false, agreed: null };
  while (!dialog.closed.aborted) {
    dialog.show(paragraph(request.agreed ? t('Sending…') : t('Looking at the handheld…')));
    const answer = await ask('sync', request);
    if (answer.errors) {
      const advice = paragraph(t('Nothing was sent. Mend these files first.'));
      await dialog.ask([advice, ...answer.errors.map(inEnglish).map(paragraph)], [], t('Close'));
    } else if (answer.wouldInterrupt) {
      const text = t(
        'A game is running. It will stop for a moment, and then resume with the glass on its side.',
      );
      request.mayInterrupt = (await dialog.ask([paragraph(text)], [t('Go on')])) === 0;
    } else if (answer.isDone) await dialog.ask(outcome(answer), [], t('Close'));
    else request.agreed = await propose(dialog, answer);
  }
}

export async function sync() {
  if (reader.isOnTheSite) return needsLaptop(t('Sync'), ofAHandheld());
  const dialog = new Dialog(t('Sync'));
  await converse(dialog).finally(() => dialog.close());
}
