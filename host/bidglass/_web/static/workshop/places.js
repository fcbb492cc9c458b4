// The workshop's addresses, and the draft that each stands for.

import { tell } from '../controls.js';
import { upTo } from '../dom.js';
import { base64Of } from '../files.js';
import { inEnglish, t } from '../texts.js';
import { emptyBoard } from './board_edits.js';
import { withOurName } from './cards.js';
import { idOfFile } from './draft.js';
import { ask } from './requests.js';

/** @import { Draft, Drafts } from './draft.js' */
/** @import { Content, Opened } from './types.js' */

export const SHELF = '#workshop';

/** @param {'file' | 'example' | 'new' | 'draft' | 'position'} kind @param {string} name */
export const address = (kind, name) =>
  `${SHELF}/${kind}/${name.split('/').map(encodeURIComponent).join('/')}`;

/** @param {Draft<any>} draft */
export const addressOf = ({ id, origin }) =>
  origin.file ? address('file', origin.file) : address('draft', id);

/** What a reload and the browser's Back button are to remember. @param {object} facts @param {string} [url] */
export const remember = (facts, url) =>
  history.replaceState({ ...history.state, ...facts }, '', url);

/** @param {string} kind @returns {Content} */
function blank(kind) {
  /** @param {number} count */
  const rows = (count) => upTo(count).map(() => '.....');
  if (kind === 'track') return { kind, name: t('My track'), rows: rows(24) };
  if (kind === 'section') return { kind, name: t('My section'), rows: rows(8) };
  if (kind === 'players') return { kind, name: 'club', names: [] };
  const board = emptyBoard(16, 16);
  return { kind: 'board', name: t('My board'), board, robots: [], target: null, puzzles: [] };
}

/** @param {string} name @returns {Promise<string>} */
export const freeName = async (name) => (await ask('free-name', { name })).name;

/** @param {string} file @returns {Promise<Opened>} */
export async function opened(file, isExample = false) {
  const answer = await ask('open', { file, isExample });
  if (answer.warnings) tell(inEnglish(answer.warnings.join('\n')), true);
  else if (answer.codePage)
    tell(t('This file was read as {encoding}. Check its names.', { encoding: answer.codePage }));
  return answer;
}

/** @param {Drafts} drafts @param {string} name */
async function fileDraft(drafts, name) {
  const isEdited = () => drafts.find(idOfFile(name))?.isUnsaved;
  const onDisk = isEdited() ? null : await opened(name);
  // Another tab may have begun to edit it meanwhile.
  const known = drafts.find(idOfFile(name));
  if (known && (isEdited() || known.origin.base === onDisk?.base)) return known;
  return draftOf(drafts, /** @type {Opened} */ (onDisk));
}

/** That file's draft, holding what the file does. @param {Drafts} drafts @param {Opened} onDisk */
export function draftOf(drafts, onDisk) {
  const { file, base, content } = onDisk;
  const known = drafts.find(idOfFile(file));
  known?.load(onDisk);
  return known ?? drafts.begin(content, { file, base, pristine: content }, idOfFile(file));
}

/** @param {string} kind @param {string} name @returns {Promise<{content: Content, base?: string | null}>} */
async function fresh(kind, name) {
  if (kind === 'example') {
    const { content, base } = await opened(name, true);
    return { content: withOurName(content), base };
  }
  if (kind === 'position') {
    const data = await base64Of(new Blob([location.hash]));
    const { contents, base } = await ask('paste', { data, name: t('My board') });
    return { content: contents[0], base };
  }
  if (kind !== 'new') throw new Error(t('That has been saved or discarded. Choose from the list.'));
  const content = blank(name);
  return { content: { ...content, name: await freeName(content.name) } };
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The roster that is being typed, or the folder's, or a new one. @param {Drafts} drafts */
async function rosterDraft(drafts) {
  const typed = drafts.unsaved().find(({ content }) => content.kind === 'players');
  if (typed) return typed;
  /** @type {{files: import('./types.js').Shelved[]}} */
  const { files } = await ask('shelf');
  const roster = files.find(({ content }) => content?.kind === 'players');
  return draftAt(drafts, roster ? ['file', encodeURIComponent(roster.file)] : ['new', 'players']);
}

/** @param {Drafts} drafts @param {string[]} place @returns {Promise<Draft<any>>} */
export async function draftAt(drafts, [kind, ...rest]) {
  const name = decoded(rest.join('/'));
  if (kind === 'file') return fileDraft(drafts, name);
  if (kind === 'players') return rosterDraft(drafts);
  const known = drafts.find(kind === 'draft' ? name : history.state?.draft);
  if (known) return known;
  const { content, base = null } = await fresh(kind, name);
  return drafts.begin(content, { base, pristine: content });
}
