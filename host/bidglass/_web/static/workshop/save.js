// Saving a draft, and removing its file. The server keeps whatever either replaces.

import { question, tell } from '../controls.js';
import { t } from '../texts.js';
import { freeName, opened } from './places.js';
import { ask } from './requests.js';

/** @import { Draft, Drafts } from './draft.js' */

/** @param {Draft<any>} draft @param {object} changes to the request @returns {Promise<boolean>} whether it is saved */
export async function save(draft, changes = {}) {
  const { content, origin } = draft;
  const answer = await ask('save', { content, file: origin.file, base: origin.base, ...changes });
  if (answer.conflict) return settleConflict(draft, answer.conflict);
  draft.settle(answer, content);
  tell(t('Saved as {file}', { file: answer.file }));
  return true;
}

/** Saves a copy. The draft's own file stays as it is. @param {Draft<any>} draft */
export async function saveCopy(draft) {
  const name = await freeName(draft.content.name);
  draft.change((content) => Object.assign(content, { name }));
  return save(draft, { isCopy: true });
}

/** @param {Draft<any>} draft @param {{file: string, base: string | null}} theirs */
async function settleConflict(draft, { file, base }) {
  const [title, cause] =
    file === draft.origin.file
      ? [t('The file has changed'), t('{file} has changed since you opened it.', { file })]
      : [t('That name is taken'), t('{file} has this name already.', { file })];
  const comfort = t('Whichever you choose, both are kept under “Earlier versions”.');
  const answers = [t('Save mine as a copy'), t('Save mine over it'), t('Load the file')];
  const answer = await question(title, `${cause} ${comfort}`, answers);
  if (answer === 0) return saveCopy(draft);
  if (answer === 1) return save(draft, { file, base });
  if (answer === 2) draft.load(await opened(file));
  return false;
}

/** Keeps a draft among the versions, before its file goes or is replaced. @param {Draft<any> | undefined} draft @param {Drafts} drafts */
export async function keepEdits(draft, drafts) {
  if (!draft?.isUnsaved) return;
  const { content, origin } = draft;
  const { isKept } = await ask('keep', { content, file: origin.file, base: origin.base });
  if (!isKept) drafts.setAside(draft);
}

/** @param {Draft<any>} draft @param {Drafts} drafts */
export async function remove(draft, drafts) {
  const file = `${draft.origin.file}`;
  const text = t('{file} will be listed under “Removed”, from where you can bring it back.', {
    file,
  });
  if ((await question(t('Remove the file'), text, [t('Remove')])) === null) return;
  await keepEdits(draft, drafts);
  await ask('remove', { file });
  drafts.drop(draft);
}
