// A board's size, and what it can start from: nothing, chance, or four printed sides.

import { chooseSides } from '../board/side_picker.js';
import { button, checkbox, labelled, numbers, question, row } from '../controls.js';
import { html, upTo } from '../dom.js';
import { t, tn } from '../texts.js';
import { emptyBoard, resize } from './board_edits.js';
import { ask } from './requests.js';

/** @import { Board } from '../types.js' */
/** @import { Draft } from './draft.js' */
/** @import { BoardContent } from './types.js' */

/** @param {BoardContent} content */
async function mayDropPuzzles({ puzzles }) {
  const text = tn(
    'This pack’s {n} puzzle belongs to its board, and would go with it.',
    'This pack’s {n} puzzles belong to its board, and would go with it.',
    puzzles.length,
  );
  const answers = [t('Remove the puzzles')];
  return !puzzles.length || (await question(t('Another board'), text, answers)) !== null;
}

export class BoardStarts {
  #sizes = upTo(2).map(() => numbers(4, 16, 16, () => this.#resize()));
  #draft;

  /** @param {Draft<BoardContent>} draft */
  constructor(draft) {
    this.#draft = draft;
    const barriers = checkbox(t('with barriers'));
    const random = () => {
      const { width, height } = draft.content.board;
      return ask('random-board', { width, height, barriers: barriers.input.checked });
    };
    const empty = () => emptyBoard(draft.content.board.width, draft.content.board.height);
    /** @param {string} name @param {() => Board | Promise<Board | null>} make */
    const start = (name, make) =>
      button(name, async () => {
        if (!(await mayDropPuzzles(draft.content))) return;
        const board = await make();
        if (board)
          draft.change((content) =>
            Object.assign(content, { board, robots: [], target: null, puzzles: [] }),
          );
      });
    this.node = html(
      'div',
      { class: 'stack' },
      row(labelled(t('Width'), this.#sizes[0]), labelled(t('Height'), this.#sizes[1])),
      row(
        start(t('Empty'), empty),
        start(t('Four printed sides'), async () => (await chooseSides())?.board ?? null),
        row(start(t('Random'), random), barriers.node),
      ),
    );
  }

  draw() {
    const { width, height } = this.#draft.content.board;
    [this.#sizes[0].value, this.#sizes[1].value] = [`${width}`, `${height}`];
  }

  #resize() {
    this.#draft.change((content) => resize(content, +this.#sizes[0].value, +this.#sizes[1].value));
  }
}
