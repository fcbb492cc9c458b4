// Saving a draft, and removing its file.

import { t } from '../texts.js';
import { ask } from './asking.js';
import { question, tell } from './controls.js';
import { freeName, opened, SHELF } from './places.js';

/** @import { Draft, Drafts } from './draft.js' */

/** @param {Draft<any>} draft @param {string | null} file @returns {Promise<boolean>} whether it is saved */
export async function save(draft, file = draft.origin.file) {
  const { content, origin } = draft;
  const answer = await ask('save', { content, file, base: origin.base });
  if (answer.hasChanged && file) return settleConflict(draft, file);
  draft.settle(answer, content);
  tell(t('Saved as {file}', { file: answer.file }));
  return true;
}

/** Its file stays as it is. @param {Draft<any>} draft */
export async function saveCopy(draft) {
  const name = await freeName(draft.content.name);
  draft.change((content) => Object.assign(content, { name }));
  return save(draft, null);
}

/** @param {Draft<any>} draft @param {string} file */
async function settleConflict(draft, file) {
  const text = t(
    '{file} has changed since you opened it, so it is left as it is. If you load it, Undo brings your version back.',
    { file },
  );
  const answers = [t('Save mine as a copy'), t('Load the file')];
  const answer = await question(t('The file has changed'), text, answers);
  if (answer === 0) return saveCopy(draft);
  if (answer === 1) {
    const { base, content } = await opened(file);
    draft.adopt({ file, base, pristine: content }, content);
  }
  return false;
}

/** @param {Draft<any>} draft @param {Drafts} drafts */
export async function remove(draft, drafts) {
  const { file, base } = draft.origin;
  const text = t('{file} will be moved into .removed, a hidden folder in your folder.', {
    file: `${file}`,
  });
  if ((await question(t('Remove the file'), text, [t('Remove')])) === null) return;
  await ask('remove', { file, base });
  drafts.drop(draft);
  location.hash = SHELF;
}
