// A board's size, and what it can start from: nothing, chance, or four printed sides.

import { button, checkbox, Dialog, labelled, numbers, question, row } from '../controls.js';
import { fill, html, upTo } from '../dom.js';
import { t, tn } from '../texts.js';
import { ask } from './asking.js';
import { emptyBoard, resize } from './board_edits.js';
import { boardPicture } from './cards.js';

/** @import { Board } from '../types.js' */
/** @import { Draft } from './draft.js' */
/** @import { BoardContent } from './types.js' */

/** @param {Board} board */
const bare = (board) => boardPicture({ board, robots: [], target: null });

/** Each side is shown as it would lie in the corner that is being chosen. @returns {Promise<Board | null>} */
async function chooseSides() {
  /** @type {Record<string, Board>} */
  const sides = await ask('printed-sides');
  const dialog = new Dialog(t('Four printed sides'), 'large');
  const corners = [t('Top left'), t('Top right'), t('Bottom right'), t('Bottom left')];
  const chosen = Object.keys(sides).slice(0, 4);
  let corner = 0;
  const assembled = () => ask('printed-board', { sides: chosen.join(' ') });
  const preview = html('div', { class: 'preview' });
  const cornerButtons = upTo(4).map((index) => button('', () => turnTo(index)));
  const sideButtons = Object.entries(sides).map(([name, board]) => {
    const picture = bare(board);
    picture.setAttribute('viewBox', '-8 -8 816 816');
    const take = async () => {
      // A box has one piece of each number, so a corner that has this one swaps.
      chosen[chosen.findIndex((other) => other[0] === name[0])] = chosen[corner];
      chosen[corner] = name;
      turnTo((corner + 1) % 4);
      fill(preview, bare(await assembled()));
    };
    return button([picture, name], take, { 'aria-label': name });
  });
  const list = html('div', { class: 'sides' }, sideButtons);
  /** @param {number} index */
  function turnTo(index) {
    corner = index;
    list.style.setProperty('--turn', `${index / 4}turn`);
    for (const [at, each] of cornerButtons.entries()) {
      fill(each, `${corners[at]}: ${chosen[at]}`);
      each.ariaPressed = `${at === index}`;
    }
  }
  turnTo(0);
  fill(preview, bare(await assembled()));
  const body = [
    html('div', { class: 'choices' }, cornerButtons),
    html('div', { class: 'assembly' }, list, preview),
  ];
  const answer = await dialog.ask(body, [t('Use this board')]);
  dialog.close();
  return answer === null ? null : assembled();
}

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
        start(t('Four printed sides'), chooseSides),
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
