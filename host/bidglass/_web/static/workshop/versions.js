// A file's earlier versions, and bringing one back.

import { button, Dialog, singleButton, tell } from '../controls.js';
import { html } from '../dom.js';
import { inEnglish, t } from '../texts.js';
import { shelvedCard } from './cards.js';
import { idOfFile } from './draft.js';
import { address, draftOf } from './places.js';
import { ask } from './requests.js';
import { keepEdits } from './save.js';

/** @import { Drafts } from './draft.js' */
/** @import { Version } from './types.js' */

/** @param {Version} version */
export function caption({ time, cause }) {
  const causes = {
    saved: t('Saved here'),
    found: t('From the folder'),
    unsaved: t('Never saved'),
    handheld: t('From the handheld'),
  };
  const style = /** @type {const} */ ({ dateStyle: 'medium', timeStyle: 'medium' });
  const when = new Date(time).toLocaleString(document.documentElement.lang, style);
  return [html('small', {}, causes[cause]), html('small', {}, when)];
}

/** @param {Drafts} drafts @param {Version} version */
async function bringBack(drafts, { file, version }) {
  const draft = drafts.find(idOfFile(file));
  await keepEdits(draft, drafts);
  const answer = await ask('bring-back', { file, version });
  if (answer.error) {
    if (draft) drafts.drop(draft);
    tell(inEnglish(answer.error), true);
    return;
  }
  draftOf(drafts, answer);
  location.hash = address('file', answer.file);
  tell(t('Saved as {file}', { file: answer.file }));
}

/** @param {Drafts} drafts @param {string} file */
export async function showVersions(drafts, file) {
  const list = html('ul', { class: 'cards versions' });
  /** @param {Version} version */
  const item = (version) => {
    const choose = () => bringBack(drafts, version).then(() => dialog.close());
    return html(
      'li',
      {},
      shelvedCard(version),
      caption(version),
      singleButton(t('Bring back'), choose),
    );
  };
  const extend = async () => {
    const { versions, count } = await ask('versions', { file, skip: list.children.length });
    list.append(...versions.map(item));
    more.hidden = list.children.length >= count;
  };
  const more = button(t('Older ones'), extend);
  await extend();
  const dialog = new Dialog(t('Earlier versions of {file}', { file }), 'large');
  const advice = list.children.length
    ? t('What you replace with one of these is kept here too.')
    : t('There are none yet. Whatever a save or a sync replaces will be here.');
  await dialog.ask([html('p', {}, advice), list, more], [], t('Close'));
}
