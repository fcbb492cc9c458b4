// The club's players: a field for each, and always an empty one.

import { attempt, singleButton, tell } from '../controls.js';
import { fill, html } from '../dom.js';
import { base64Of } from '../files.js';
import { reader } from '../refusals.js';
import { inEnglish, t } from '../texts.js';
import { ask } from './requests.js';

/** @import { Draft } from './draft.js' */
/** @import { Findings, RosterContent } from './types.js' */

export class RosterEditor {
  stage = html('ol', { class: 'roster' });
  side = html(
    'div',
    {},
    html(
      'p',
      { class: 'advice' },
      reader.isOnTheSite
        ? t('“New game” and Practice offer these names.')
        : t(
            'After a sync, the handheld offers these names at the start of a match. A corrected spelling keeps its results. For another name, use “Rename” on that player’s page in the club.',
          ),
    ),
  );
  /** @type {{input: HTMLInputElement, short: HTMLElement, node: HTMLElement}[]} */
  #rows = [];
  #draft;

  /** @param {Draft<RosterContent>} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  /** Fields are kept, so that typing goes on undisturbed. */
  draw() {
    const names = [...this.#draft.content.names, ''];
    while (this.#rows.length < names.length) this.#addRow(this.#rows.length);
    const kept = Math.max(
      names.length,
      this.#rows.findIndex(({ input }) => input === document.activeElement) + 1,
    );
    for (const { node } of this.#rows.splice(kept)) node.remove();
    for (const [index, { input }] of this.#rows.entries()) {
      if (input.value !== (names[index] ?? '')) input.value = names[index] ?? '';
    }
  }

  /** @param {Findings} findings */
  mark({ problems, shown = {} }) {
    for (const [index, { input, short }] of this.#rows.entries()) {
      const name = input.value.trim();
      input.ariaInvalid = `${problems.some(({ spot }) => spot === index)}`;
      const isShortened = Object.keys(shown).includes(name) && shown[name] !== name;
      fill(short, isShortened && t('for short: {name}', { name: shown[name] }));
    }
  }

  /** @param {number} index @param {string[]} names in place of that one @param {unknown} stroke */
  #put(index, names, stroke = null) {
    this.#draft.change((content) => {
      while (content.names.length < index) content.names.push('');
      content.names.splice(index, 1, ...names);
      while (content.names[content.names.length - 1] === '') content.names.pop();
    }, stroke);
  }

  /** @param {number} index */
  #addRow(index) {
    const input = html('input', {
      'aria-label': t('Player {number}', { number: index + 1 }),
      placeholder: t('Add a player'),
    });
    input.oninput = () => this.#put(index, [input.value], input);
    input.onkeydown = ({ key }) => {
      const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key];
      if (step) this.#rows[index + step]?.input.focus();
    };
    input.onpaste = (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!/[\r\n\t]/.test(text.trim())) return;
      event.preventDefault();
      attempt(async () => {
        const data = await base64Of(new Blob([text]));
        const { contents, warnings } = await ask('paste', {
          data,
          name: '',
          file: 'pasted.players',
        });
        this.#put(index, [...(input.value ? [input.value] : []), ...contents[0].names]);
        if (warnings) tell(inEnglish(warnings.join('\n')), true);
      });
    };
    const short = html('small');
    const node = html(
      'li',
      {},
      input,
      singleButton('✕', () => this.#put(index, []), { 'aria-label': t('Remove') }),
      short,
    );
    this.#rows.push({ input, short, node });
    this.stage.append(node);
  }
}
