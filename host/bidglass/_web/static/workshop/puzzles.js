// Making a pack of puzzles, and looking through it. It is played in Practice.

import { BoardView } from '../board/board.js';
import {
  attempt,
  button,
  checkbox,
  labelled,
  numbers,
  row,
  singleButton,
  tell,
} from '../controls.js';
import { fill, html } from '../dom.js';
import { targetCard } from '../pieces.js';
import { moves, t, tn } from '../texts.js';
import { shownRound } from './board_edits.js';
import { same } from './draft.js';
import { addressOf, freeName, remember } from './places.js';
import { newsOf } from './requests.js';
import { showSheet } from './sheet.js';

/** @import { Draft, Drafts } from './draft.js' */
/** @import { BoardContent, Findings, Puzzle } from './types.js' */

const [LONGEST, MOST] = [14, 200]; // moves and puzzles, as the server has them

/** The form that makes puzzles. Those that were found before a stop or a refusal are delivered too. @param {Draft<BoardContent>} draft @param {(found: Puzzle[]) => unknown} deliver @param {AbortSignal} left */
function maker(draft, deliver, left) {
  const [count, fewest, most] = [
    numbers(1, MOST, 12),
    numbers(1, LONGEST, 4),
    numbers(1, LONGEST, 7),
  ];
  const silver = checkbox(t('with the silver robot'));
  const progress = html('progress', { 'aria-label': t('Make puzzles') });
  let making = new AbortController();
  const busy = row(
    progress,
    button(t('Stop'), () => making.abort()),
  );
  busy.hidden = true;
  async function make() {
    const wish = {
      count: +count.value,
      fewest: +fewest.value,
      most: +most.value,
      silver: silver.input.checked,
    };
    /** @type {Puzzle[]} */
    const found = [];
    const { board } = draft.content;
    const content = { ...draft.content, robots: [], target: null, puzzles: [] };
    making = new AbortController();
    [progress.max, progress.value, busy.hidden] = [wish.count, 0, false];
    await attempt(async () => {
      for await (const puzzle of newsOf('puzzles', { content, ...wish }, making.signal))
        progress.value = found.push(puzzle);
    });
    busy.hidden = true;
    const isStillWanted = !left.aborted && same(board, draft.content.board);
    if (found.length && isStillWanted) await deliver(found.sort((a, b) => a.moves - b.moves));
  }
  left.addEventListener('abort', () => making.abort());
  return html(
    'div',
    { class: 'stack' },
    row(
      labelled(t('Puzzles'), count),
      labelled(t('Fewest moves'), fewest),
      labelled(t('Most moves'), most),
    ),
    row(button(t('Make puzzles'), make, { class: 'main' }), silver.node),
    busy,
  );
}

/** Counts the puzzles' moves again after the walls have changed. A puzzle that has no route any more goes. @param {Draft<BoardContent>} draft @param {AbortSignal} left */
async function recount(draft, left) {
  const { content } = draft;
  const waiting = [...content.puzzles];
  /** @type {Puzzle[]} */
  const puzzles = [];
  for await (const { route, isProven } of newsOf('answers', { content }, left)) {
    const [puzzle] = waiting.splice(0, 1);
    if (route || !isProven) puzzles.push({ ...puzzle, moves: route?.length ?? puzzle.moves });
  }
  if (content !== draft.content) return;
  draft.change((copy) => Object.assign(copy, { puzzles }));
  const gone = content.puzzles.length - puzzles.length;
  if (gone)
    tell(
      tn(
        '{n} puzzle had no route left, and is removed.',
        '{n} puzzles had no route left, and are removed.',
        gone,
      ),
    );
}

export class Puzzles {
  #list = html('div', { class: 'choices numbers' });
  #playing = html('div', { class: 'stack' });
  #title = html('h2');
  #making = html('details');
  #summary = html('summary');
  #view = new BoardView();
  #target = html('div');
  /** @type {number} */
  #index = history.state?.puzzle ?? 0;
  #draft;
  #recounting;
  #weeding;
  /** The numbers of the puzzles that the board has no room for. @type {unknown[]} */
  #misfits = [];

  /** @param {Draft<BoardContent>} draft @param {AbortSignal} left @param {Drafts} drafts */
  constructor(draft, left, drafts) {
    this.#draft = draft;
    /** A board stays a board: its puzzles are a file of their own. @param {Puzzle[]} puzzles */
    const deliver = async (puzzles) => {
      if (draft.content.puzzles.length)
        return draft.change((content) => content.puzzles.push(...puzzles));
      const lengths = { fewest: puzzles[0].moves, most: puzzles[puzzles.length - 1].moves };
      const name = await freeName(
        lengths.fewest < lengths.most
          ? t('{fewest} to {most} moves', lengths)
          : moves(lengths.most),
      );
      location.hash = addressOf(
        drafts.begin({ ...draft.content, name, robots: [], target: null, puzzles }),
      );
      tell(t('These puzzles are a file of their own. Your board stays as it is.'));
    };
    const attributes = { class: 'main', hidden: true };
    this.#recounting = button(t('Count the moves again'), () => recount(draft, left), attributes);
    const weed = () =>
      draft.change((content) => {
        content.puzzles = content.puzzles.filter((_, index) => !this.#misfits.includes(index + 1));
      });
    this.#weeding = singleButton(t('Remove the puzzles that no longer fit'), weed, attributes);
    fill(this.#making, this.#summary, maker(draft, deliver, left));
    fill(
      this.#playing,
      this.#recounting,
      this.#weeding,
      this.#list,
      this.#title,
      this.#target,
      row(
        button(t('Practise'), () => this.#practise()),
        button(t('Print'), () => showSheet(draft.content, left)),
        singleButton(t('Remove this puzzle'), () =>
          draft.change(({ puzzles }) => puzzles.splice(this.#index, 1)),
        ),
      ),
    );
    this.stage = this.#view.node;
    this.side = html('div', {}, this.#playing, this.#making);
  }

  /** @param {Findings} findings */
  mark({ problems }) {
    this.#recounting.hidden = !problems.some(({ facts }) => facts && 'length' in facts);
    this.#misfits = problems.flatMap(({ facts }) => facts?.puzzle ?? []);
    this.#weeding.hidden = !this.#misfits.length;
  }

  draw() {
    const { board, puzzles } = this.#draft.content;
    this.#index = Math.max(Math.min(this.#index, puzzles.length - 1), 0);
    const puzzle = puzzles[this.#index];
    this.#playing.hidden = !puzzle;
    this.#weeding.hidden = true; // until the next check, as the numbers may have shifted
    this.#making.open ||= !puzzle;
    fill(this.#summary, puzzle ? t('Add puzzles') : t('Make a pack of puzzles on this board'));
    const round = shownRound({ board, ...(puzzle ?? { robots: [], target: null }) });
    this.#view.show(round, []);
    fill(this.#target, round.target && targetCard(round.target));
    if (puzzle)
      fill(
        this.#title,
        t('Puzzle {number}: {moves}', { number: this.#index + 1, moves: moves(puzzle.moves) }),
      );
    if (this.#list.children.length !== puzzles.length)
      fill(
        this.#list,
        puzzles.map((_, index) => button(index + 1, () => this.#choose(index))),
      );
    for (const [index, node] of [...this.#list.children].entries())
      node.ariaPressed = `${index === this.#index}`;
  }

  /** @param {number} index */
  #choose(index) {
    this.#index = index;
    remember({ puzzle: index });
    this.draw();
  }

  #practise() {
    const { isUnsaved, origin, content } = this.#draft;
    if (isUnsaved || !origin.file) tell(t('Save the pack first.'), true);
    else location.hash = `#practice/pack/${encodeURIComponent(content.name)}/${this.#index + 1}`;
  }
}
