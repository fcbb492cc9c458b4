// Four printed sides, picked from their pictures.

import { button, Dialog } from '../controls.js';
import { fill, html, upTo } from '../dom.js';
import { intend } from '../line.js';
import { t } from '../texts.js';
import { boardPicture } from './board.js';

/** @import { Board } from '../types.js' */

/** Each side is shown as it would lie in the corner that is being chosen. @param {string[]} [first] @returns {Promise<{sides: string[], board: Board} | null>} */
export async function chooseSides(first) {
  /** @type {Record<string, Board>} */
  const sides = await intend('printed-sides');
  const dialog = new Dialog(t('Four printed sides'), 'large');
  const corners = [t('Top left'), t('Top right'), t('Bottom right'), t('Bottom left')];
  const chosen = [...(first ?? Object.keys(sides).slice(0, 4))];
  let corner = 0;
  const assembled = () => intend('printed-board', { sides: chosen });
  const preview = html('div', { class: 'preview' });
  const cornerButtons = upTo(4).map((index) => button('', () => turnTo(index)));
  const sideButtons = Object.entries(sides).map(([name, board]) => {
    const picture = boardPicture(board);
    picture.setAttribute('aria-hidden', 'true');
    picture.setAttribute('viewBox', '-8 -8 816 816');
    const take = async () => {
      // A box has one piece of each number, so a corner that has this one swaps.
      chosen[chosen.findIndex((other) => other[0] === name[0])] = chosen[corner];
      chosen[corner] = name;
      turnTo((corner + 1) % 4);
      fill(preview, boardPicture(await assembled()));
    };
    return button([picture, name], take);
  });
  const list = html('div', { class: 'sides' }, sideButtons);
  /** @param {number} index */
  function turnTo(index) {
    corner = index;
    list.style.setProperty('--turn', `${index / 4}turn`);
    for (const [at, each] of cornerButtons.entries()) {
      fill(each, `${corners[at]}: ${chosen[at]}`);
      each.setAttribute('aria-pressed', `${at === index}`);
    }
  }
  turnTo(0);
  fill(preview, boardPicture(await assembled()));
  const body = [
    html('div', { class: 'choices' }, cornerButtons),
    html('div', { class: 'assembly' }, list, preview),
  ];
  const answer = await dialog.ask(body, [t('Use this board')]);
  dialog.close();
  return answer === null ? null : { sides: chosen, board: await assembled() };
}
