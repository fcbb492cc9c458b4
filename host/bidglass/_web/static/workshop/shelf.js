// What there is to open: unsaved work, the boards folder and the examples.

import { button, question, row, sentence } from '../controls.js';
import { html } from '../dom.js';
import { inEnglish, t } from '../texts.js';
import { card, shelvedCard, withOurName } from './cards.js';
import { paste } from './paste.js';
import { address, addressOf, SHELF } from './places.js';
import { ask } from './requests.js';
import { sync } from './sync.js';
import { caption, showVersions } from './versions.js';

/** @import { Child } from '../dom.js' */
/** @import { Draft, Drafts } from './draft.js' */
/** @import { Shelved, Version } from './types.js' */

/** @param {'file' | 'example'} kind @param {Shelved} shelved */
const fileCard = (kind, shelved) =>
  html(
    'li',
    {},
    html('a', { href: address(kind, shelved.file), title: shelved.file }, shelvedCard(shelved)),
  );

/** @param {Draft<any>} draft @param {Drafts} drafts */
function draftCard(draft, drafts) {
  const discard = async () => {
    const text = t('The changes to “{name}” will be lost.', { name: draft.content.name });
    if ((await question(t('Discard'), text, [t('Discard')])) === null) return;
    drafts.drop(draft);
    node.remove();
  };
  const link = html('a', { href: addressOf(draft) }, card(draft.content));
  const node = html(
    'li',
    {},
    link,
    button('✕', discard, { class: 'discard', 'aria-label': t('Discard') }),
  );
  return node;
}

/** @param {string} name @param {Child[]} title @param {Element[]} cards */
const section = (name, title, cards) =>
  html('section', { class: name }, html('h2', {}, title), html('ul', { class: 'cards' }, cards));

/** @param {Drafts} drafts @param {string} folder @param {AbortSignal} left @param {() => unknown} redraw */
export async function shelf(drafts, folder, left, redraw) {
  /** @type {{files: Shelved[], removed: Version[], examples: Shelved[], warnings?: string[]}} */
  const { files, removed, examples, warnings = [] } = await ask('shelf', {}, left);
  /** @param {string} name @param {string} href */
  const link = (name, href) => html('a', { href }, name);
  const starts = html(
    'div',
    { class: 'choices' },
    link(t('New board'), address('new', 'board')),
    link(t('New track'), address('new', 'track')),
    link(t('New section'), address('new', 'section')),
    link(t('Players'), `${SHELF}/players`),
    button(t('Paste or choose a file'), () => paste(drafts)),
  );
  /** What cannot be opened may have a version that can. @param {Shelved} shelved @param {Child[]} more */
  const versionsCard = (shelved, ...more) => {
    const open = () => showVersions(drafts, shelved.file).then(() => left.aborted || redraw());
    return html(
      'li',
      {},
      button([...shelvedCard(shelved), ...more], open, { title: t('Earlier versions') }),
    );
  };
  const own = files.map((file) => (file.content ? fileCard('file', file) : versionsCard(file)));
  const nothing = html('li', { class: 'nothing' }, t('What you save will be here.'));
  return html(
    'div',
    { class: 'shelf' },
    row(
      starts,
      button(t('Sync'), () => sync().then(() => left.aborted || redraw()), {
        class: folder && 'main',
      }),
    ),
    warnings.map((text) => html('p', { class: 'warning' }, sentence(inEnglish(text)))),
    section(
      'unsaved',
      [t('Not saved yet')],
      drafts.unsaved().map((draft) => draftCard(draft, drafts)),
    ),
    section(
      'own',
      [folder ? t('Your folder') : t('In this browser'), html('small', {}, folder)],
      own.length ? own : [nothing],
    ),
    section(
      'removed',
      [t('Removed')],
      removed.map((each) => versionsCard(each, ...caption(each))),
    ),
    section(
      'examples',
      [t('Examples')],
      examples.map(({ file, content }) =>
        fileCard('example', { file, content: withOurName(content) }),
      ),
    ),
  );
}
