// Trying and solving the draft's own round.

import { button, checkbox, row } from '../controls.js';
import { fill, html } from '../dom.js';
import { t } from '../texts.js';
import { aim, piecesOn } from './board_edits.js';
import { remember } from './places.js';
import { ask } from './requests.js';
import { Trial } from './trial.js';

/** @import { Draft } from './draft.js' */
/** @import { BoardContent } from './types.js' */

export class Trying {
  #lack = html('p', { class: 'advice' });
  #ricochet = checkbox(t('The robot must ricochet'), (ricochet) => {
    remember({ ricochet });
    this.draw();
  });
  #draft;
  trial;

  /** @param {Draft<BoardContent>} draft @param {AbortSignal} left */
  constructor(draft, left) {
    this.#draft = draft;
    this.#ricochet.input.checked = !!history.state?.ricochet;
    /** @param {number} cell */
    const clicked = (cell) => {
      const isAChip = piecesOn(draft.content, cell).some(({ kind }) => kind === 'chip');
      if (isAChip && draft.content.target?.cell !== cell)
        draft.change((content) => aim(content, cell));
    };
    this.trial = new Trial(clicked, left);
    /** @param {boolean} scatter */
    const deal = async (scatter) => {
      const start = await ask('random-round', { content: draft.content, scatter });
      draft.change((content) => Object.assign(content, start));
    };
    this.stage = this.trial.view.node;
    this.side = html(
      'div',
      {},
      this.#lack,
      this.trial.node,
      row(
        button(t('Random round'), () => deal(true)),
        button(t('Another target'), () => deal(false)),
        this.#ricochet.node,
      ),
    );
  }

  draw() {
    const { content } = this.#draft;
    this.trial.set(content, this.#ricochet.input.checked);
    if (!content.robots.length)
      fill(this.#lack, t('There are no robots yet. Draw some, or take a random round.'));
    else fill(this.#lack, !content.target && t('Click a symbol to make it the target.'));
  }
}
