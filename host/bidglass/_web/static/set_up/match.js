// A match's part of "New game": who plays, on which board, and by which rules.

import { PlayableBoard } from '../board/playable.js';
import { chooseSides } from '../board/side_picker.js';
import { attempt, once, tell } from '../controls.js';
import { html, patch } from '../dom.js';
import { choiceField, section, switches } from '../fields.js';
import { intend } from '../line.js';
import { action } from '../table/actions.js';
import { stock, t } from '../texts.js';
import { Greeter, invitees, MOST_PLAYERS, spelling, takeTypedName } from './people.js';
import { drawsField, handicapField, handicapsForm, rulesForm } from './rules.js';
import { chooseStoredBoard } from './stored_boards.js';

/** @import { Presets, Robot } from '../types.js' */
/** @import { Options } from '../fields.js' */
/** @import { Form, Laid } from './types.js' */

/** @param {Form} form @param {number} index */
const without = ({ people, handicaps = [] }, index) => ({
  people: people.filter((_, at) => at !== index),
  handicaps: handicaps.filter((_, at) => at !== index),
});

export class MatchSetUp {
  #board = new PlayableBoard();
  #caption = html('figcaption');
  stage = html('figure', { class: 'stage' }, this.#board.node, this.#caption);
  nodes = [html('div')];
  /** The form is kept until its match starts. @type {Form | null} */
  form = null;
  /** @type {Laid | null} */
  #laid = null;
  /** @type {string[]} */
  #regulars = [];
  #greeter = new Greeter();
  #presets;
  #redraw;

  /** @param {Presets} presets @param {() => void} redraw */
  constructor(presets, redraw) {
    this.#presets = presets;
    this.#redraw = redraw;
  }

  /** @param {Form} form the last one @param {string[]} regulars */
  async load(form, regulars) {
    this.#regulars = regulars;
    if (!this.form) await this.#lay(form);
  }

  /** Lays the board out. With no `robots`, they stand as they are stored, or at random. @param {Partial<Form>} changes @param {Robot[]} [robots] */
  async #lay(changes, robots) {
    this.#laid = await intend('lay-out', { ...this.form, ...changes, robots });
    this.#change({ ...changes, board: this.#laid?.choice });
  }

  /** @param {Partial<Form>} changes */
  #change(changes) {
    this.form = /** @type {Form} */ ({ ...this.form, ...changes });
    this.#redraw();
  }

  /** @param {Form} form */
  #room({ people, computer, isQuick }) {
    return MOST_PLAYERS - people.length - (computer === null || isQuick ? 0 : 1);
  }

  /** Adds a person, and returns whether they are in the match now. @param {string} typed */
  #add(typed) {
    const people = this.form?.people ?? [];
    const isNew = !typed || !spelling(typed, people);
    if (!isNew) tell(t('{name} plays already.', { name: typed }));
    const name = spelling(typed, this.#regulars) ?? typed;
    this.#change({ people: isNew ? [...people, name] : people });
    return isNew;
  }

  /** @param {Form} form */
  #people(form) {
    const { people, computer, isQuick } = form;
    const seated = people.map((name, index) => {
      const attributes = {
        type: 'button',
        'aria-label': t('Remove {name}', { name: name || t('Guest') }),
        onclick: once(() => this.#change(without(form, index))),
      };
      return html(
        'button',
        attributes,
        `${name || t('Guest')}${form.handicaps?.[index] ? ` −${form.handicaps[index]}` : ''} ✕`,
      );
    });
    const moves = people.map((_, index) => form.handicaps?.[index] ?? 0);
    const handicaps = people.map((name, index) =>
      handicapField(`handicap-${index}`, name || t('Guest'), moves[index], (chosen) =>
        this.#change({ handicaps: moves.map((each, at) => (at === index ? chosen : each)) }),
      ),
    );
    const others = this.#regulars.filter((name) => !people.includes(name));
    /** @type {Options} */
    const levels = [
      [-1, t('does not play')],
      [0, t('easy')],
      [1, t('medium')],
      [2, t('hard')],
    ];
    /** @param {number} level */
    const choose = (level) => this.#change({ computer: level < 0 ? null : level });
    // Those who are in come last, so that the buttons which add them stay where they are.
    return section(
      t('Who plays?'),
      invitees(
        others,
        (name) => this.#add(name),
        () => this.#redraw(),
        { isFull: this.#room(form) <= 0 },
      ),
      html('div', { class: 'row chosen' }, seated),
      !isQuick && choiceField('computer', t('The computer'), levels, computer ?? -1, choose),
      people.length > 0 && handicapsForm(handicaps),
    );
  }

  /** @param {string} kind */
  async #chooseBoard(kind) {
    if (kind === 'random') return this.#lay({ board: { kind } });
    const name = kind === 'stored' && (await chooseStoredBoard());
    const sides = kind === 'printed' && (await chooseSides(this.form?.board.sides))?.sides;
    if (name) await this.#lay({ board: { kind, name } });
    if (sides) await this.#lay({ board: { kind, sides } }, this.#laid?.robots);
  }

  /** @param {Form} form */
  #boards({ isQuick, board, draws }) {
    /** @type {Options} */
    const kinds = [
      ['random', isQuick ? t('None') : t('Random')],
      ['printed', t('Printed')],
    ];
    if (!isQuick) kinds.push(['stored', t('Stored')]);
    const kind = isQuick && board.kind === 'stored' ? 'random' : board.kind;
    return section(
      t('Board'),
      switches(t('Board'), kinds, kind, (chosen) => attempt(() => this.#chooseBoard(chosen))),
      isQuick && drawsField(draws, (chosen) => this.#change({ draws: chosen })),
    );
  }

  /** @param {Form} form */
  #rules(form) {
    /** @param {Form['rules']} rules */
    const change = (rules) => {
      const isLaidAnew = ['silver', 'barriers'].some((key) => rules[key] !== form.rules[key]);
      this.#change({ rules });
      if (isLaidAnew) attempt(() => this.#lay({}, this.#laid?.robots));
    };
    return section(t('Rules'), rulesForm(form.rules, this.#presets, form, change));
  }

  /** @param {Form} form @param {Laid} laid */
  #drawBoard({ board: { sides, name } }, laid) {
    /** @param {number} robot @param {number} cell */
    const place = async (robot, cell) => {
      if (!laid.openCells.includes(cell) || laid.robots.some((each) => each.cell === cell))
        return false;
      laid.robots = laid.robots.map((each) => (each.robot === robot ? { robot, cell } : each));
      this.#redraw();
      return true;
    };
    this.#board.show({ ...laid, target: null }, []);
    this.#board.offer({ place });
    patch(
      this.#caption,
      html(
        'span',
        {},
        html('b', {}, sides?.join(' ') ?? stock(name ?? '')),
        ' ',
        t('Drag the robots into place.'),
      ),
      action('scatter', t('Scatter'), () => attempt(() => this.#lay({}, []))),
    );
  }

  /** @param {import('../types.js').Phone[]} phones */
  draw(phones) {
    const [form, laid] = [this.form, this.#laid];
    if (!(form && laid)) return;
    /** @param {string} name */
    const add = (name) =>
      !form.people.includes(name) && this.#room(form) > 0 && !!form.people.push(name);
    /** @param {string} name */
    const remove = (name) => {
      Object.assign(form, without(form, form.people.indexOf(name)));
    };
    this.#greeter.greet(phones, add, remove);
    this.stage.hidden = form.isQuick && form.board.kind !== 'printed';
    this.#drawBoard(form, laid);
    patch(this.nodes[0], this.#people(form), this.#boards(form), this.#rules(form));
  }

  /** Whether the match can start. If not, this tells the host why. */
  isComplete() {
    const typed = takeTypedName();
    if (!this.form || (typed && !this.#add(typed))) return false;
    const [isEmpty, isFull] = [!this.form.people.length, this.#room(this.form) < 0];
    if (isEmpty) tell(t('Add a player first.'));
    if (isFull) tell(t('Eight can play, with the computer. Remove one.'));
    return !(isEmpty || isFull);
  }

  async start() {
    await intend('start', { ...this.form, robots: this.#laid?.robots });
    this.form = null;
    this.#greeter.forget();
  }
}
