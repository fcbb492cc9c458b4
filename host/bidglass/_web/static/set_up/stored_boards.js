import { boardPicture } from '../board/board.js';
import { button, Dialog, row, thumbnail } from '../controls.js';
import { html } from '../dom.js';
import { intend } from '../line.js';
import { stock, t } from '../texts.js';

/** @import { Board, Robot } from '../types.js' */

/** Resolves with the chosen board's name. @returns {Promise<string | null>} */
export async function chooseStoredBoard() {
  /** @type {{name: string, board: Board, robots: Robot[]}[]} */
  const boards = await intend('stored-boards');
  const dialog = new Dialog(t('Stored boards'), 'large');
  return new Promise((resolve) => {
    dialog.closed.addEventListener('abort', () => resolve(null));
    const cards = boards.map(({ name, board, robots }) => {
      const choose = () => {
        resolve(name);
        dialog.close();
      };
      const picture = thumbnail(() => boardPicture(board, robots));
      return html('li', {}, button([picture, html('b', {}, stock(name))], choose));
    });
    dialog.show(
      cards.length
        ? html('ul', { class: 'cards' }, cards)
        : html('p', {}, t('There are none yet. Draw one in the workshop.')),
      row(button(t('Cancel'), () => dialog.close())),
    );
  });
}
