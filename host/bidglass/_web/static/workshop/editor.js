// What every kind of draft has: a name, undo, saving, a link and its problems, around a pane.

import { button, question, row, tell } from '../controls.js';
import { fill, html } from '../dom.js';
import { blobOf, download } from '../files.js';
import { reader } from '../refusals.js';
import { t } from '../texts.js';
import { BoardDrawing } from './board_drawing.js';
import { Checker } from './checker.js';
import { address, addressOf, remember, SHELF } from './places.js';
import { Puzzles } from './puzzles.js';
import { ask } from './requests.js';
import { RosterEditor } from './roster_editor.js';
import { remove, save, saveCopy } from './save.js';
import { sync } from './sync.js';
import { TrackEditor } from './track_editor.js';
import { Trying } from './try_pane.js';
import { showVersions } from './versions.js';

/** @import { Draft, Drafts } from './draft.js' */
/** @import { Content, Findings, Pane } from './types.js' */
/** @typedef {new (draft: Draft<any>, left: AbortSignal, drafts: Drafts) => Pane} PaneClass */

/** @param {Content} content @returns {[string, PaneClass][]} */
function panesOf({ kind }) {
  if (kind !== 'board') return [['', kind === 'players' ? RosterEditor : TrackEditor]];
  return [
    [t('Draw'), BoardDrawing],
    [t('Try and solve'), Trying],
    [t('Puzzles'), Puzzles],
  ];
}

/** A pack opens at its puzzles. @param {Content} content */
const firstTab = (content) => (content.kind === 'board' && content.puzzles.length ? 2 : 0);

export class Editor {
  #name = html('input', { class: 'name', 'aria-label': t('Name'), maxlength: 100 });
  #state = html('small', { class: 'state' });
  #tabs = html('nav', { class: 'choices tabs' });
  #stage = html('div', { class: 'bench' });
  #side = html('div', { class: 'side' });
  #paneStay = new AbortController();
  /** @type {Pane | null} */
  #pane = null;
  /** @type {Findings} */
  #findings = { problems: [] };
  #draft;
  #drafts;
  #checker;
  #buttons;

  /** @param {Draft<any>} draft @param {Drafts} drafts @param {AbortSignal} left */
  constructor(draft, drafts, left) {
    this.#draft = draft;
    this.#drafts = drafts;
    this.#checker = new Checker(draft, (findings) => this.#hear(findings), left);
    /** @param {string} name */
    const named = (name) => ({ 'aria-label': name, title: name });
    this.#buttons = {
      undo: button('↶', () => this.#pane?.trial?.takeBack() || draft.undo(), named(t('Undo'))),
      redo: button('↷', () => draft.redo(), named(t('Redo'))),
      save: button(t('Save'), () => save(draft), { class: 'main' }),
      sync: button(t('Sync'), () => this.#sync()),
      link: button(t('Copy link'), () => this.#copyLink()),
      download: button(t('Download'), () => this.#download()),
      copy: button(t('Save a copy'), () => saveCopy(draft)),
      versions: button(t('Earlier versions'), () => showVersions(drafts, `${draft.origin.file}`)),
      remove: button(t('Remove the file'), () => remove(draft, drafts)),
    };
    const { undo, redo, link, ...others } = this.#buttons;
    const back = html('a', { href: SHELF, class: 'back', ...named(t('All files')) }, '←');
    this.node = html(
      'div',
      { class: `editor ${draft.content.kind}-editor` },
      html(
        'div',
        { class: 'bar' },
        row(back, this.#name, others.save, others.sync),
        row(this.#tabs, this.#checker.badge, undo, redo),
      ),
      this.#stage,
      html(
        'div',
        { class: 'aside' },
        this.#side,
        this.#checker.node,
        row(link, others.download, others.copy, others.versions, others.remove, this.#state),
      ),
    );
    this.#name.oninput = () =>
      draft.change((content) => Object.assign(content, { name: this.#name.value }), this.#name);
    draft.addEventListener('change', () => this.#draw(), { signal: left });
    draft.addEventListener('drop', () => location.assign(SHELF), { signal: left });
    this.node.addEventListener('tried', () => this.#offerUndo());
    addEventListener('keydown', (event) => this.#onKey(event), { signal: left });
    left.addEventListener('abort', () => this.#paneStay.abort());
  }

  /** Call it once `node` is on the page. */
  start() {
    remember({ draft: this.#draft.id });
    this.#choose(history.state.tab ?? firstTab(this.#draft.content));
    this.#draw();
  }

  /** @param {number} tab */
  #choose(tab) {
    const panes = panesOf(this.#draft.content);
    remember({ tab });
    this.#paneStay.abort();
    this.#paneStay = new AbortController();
    this.#pane = new panes[tab][1](this.#draft, this.#paneStay.signal, this.#drafts);
    if (!this.#tabs.hasChildNodes() && panes.length > 1)
      fill(
        this.#tabs,
        panes.map(([name], index) => button(name, () => this.#choose(index))),
      );
    for (const [index, each] of [...this.#tabs.children].entries())
      each.ariaPressed = `${index === tab}`;
    fill(this.#stage, this.#pane.stage);
    fill(this.#side, this.#pane.side);
    this.#pane.draw();
    this.#pane.mark?.(this.#findings);
    this.#offerUndo();
  }

  #offerUndo() {
    this.#buttons.undo.disabled = !(this.#draft.canUndo || this.#pane?.trial?.hasMoved);
    this.#buttons.redo.disabled = !this.#draft.canRedo;
  }

  #draw() {
    const { content, origin, isUnsaved } = this.#draft;
    const { link, copy, versions, remove } = this.#buttons;
    if (this.#name.value !== content.name) this.#name.value = content.name;
    // A roster has no name but its file's.
    this.#name.readOnly = content.kind === 'players' && !!origin.file;
    [link.hidden, remove.hidden] = [content.kind === 'players', !origin.file];
    copy.hidden = versions.hidden = remove.hidden;
    this.node.classList.toggle('saved', !!origin.file && !isUnsaved);
    const file = { file: origin.file ?? '' };
    const kept = isUnsaved ? t('{file}, with unsaved changes', file) : t('Saved as {file}', file);
    fill(this.#state, origin.file ? kept : t('Not saved yet'));
    if (origin.file && location.hash !== addressOf(this.#draft))
      remember({}, addressOf(this.#draft));
    this.#pane?.draw();
    this.#offerUndo();
    this.#checker.soon();
  }

  /** @param {Findings} findings */
  #hear(findings) {
    this.#findings = findings;
    this.#pane?.mark?.(findings);
    const { origin, isUnsaved } = this.#draft;
    const isElsewhere = !isUnsaved && !location.hash.startsWith(address('position', ''));
    if (findings.link && !origin.file && !isElsewhere)
      remember({}, address('position', findings.link));
  }

  async #copyLink() {
    const { content } = this.#draft;
    const url = new URL(address('position', (await ask('link', { content })).link), location.href)
      .href;
    await navigator.clipboard.writeText(url).then(
      () => tell(t('The link is copied. It holds all of this, and opens in anybody’s workshop.')),
      () => prompt(t('Copy link'), url),
    );
  }

  async #download() {
    const { content, origin } = this.#draft;
    const { name, data } = await ask('download', { content, file: origin.file, base: origin.base });
    download(blobOf(data), name);
  }

  async #sync() {
    const { origin, isUnsaved, content } = this.#draft;
    if ((isUnsaved || !origin.file) && !reader.isOnTheSite) {
      const text = t('Only what is saved is sent, and “{name}” is not.', { name: content.name });
      const answer = await question(t('Sync'), text, [t('Save and sync'), t('Sync without it')]);
      if (answer === null || (answer === 0 && !(await save(this.#draft)))) return;
    }
    await sync();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { undo, redo, save } = this.#buttons;
    const wanted = { z: event.shiftKey ? redo : undo, y: redo, s: save }[event.key.toLowerCase()];
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!wanted || !isShortcut || document.querySelector('dialog[open], .sheet')) return;
    event.preventDefault();
    wanted.click();
  }
}
