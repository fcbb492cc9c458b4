// Drawing a track, or a section of one.

import { STEPS, WAY_KEYS } from '../board/drawing.js';
import { handle, listen } from '../board/surface.js';
import { button, Dialog, labelled, numbers, row, singleButton } from '../controls.js';
import { fill, html, svg, upTo } from '../dom.js';
import { t } from '../texts.js';
import { spaceNames, spacePiece, TrackView } from '../track.js';
import { card, withOurName } from './cards.js';
import { Palette } from './palette.js';
import { ask } from './requests.js';

/** @import { Space } from '../types.js' */
/** @import { Draft } from './draft.js' */
/** @import { Point, Stroke } from '../board/surface.js' */
/** @import { Findings, Shelved, TrackContent } from './types.js' */

const FREE = '.';
const [FEWEST_LANES, MOST_LANES, MOST_ROWS] = [3, 8, 100];

/** Lets the user choose one of the folder's sections or ours, of this width and at most this long. @param {number} lanes @param {number} room @returns {Promise<string[] | null>} */
async function chooseSection(lanes, room) {
  /** @type {{files: Shelved[], examples: Shelved[]}} */
  const { files, examples } = await ask('shelf');
  const dialog = new Dialog(t('Add a section'), 'large');
  /** @type {string[] | null} */
  let chosen = null;
  const cards = [
    ...files.map((each) => each.content),
    ...examples.map((each) => withOurName(each.content)),
  ].flatMap((content) => {
    if (
      content?.kind !== 'section' ||
      content.rows[0].length !== lanes ||
      content.rows.length > room
    )
      return [];
    const choose = () => {
      chosen = content.rows;
      dialog.close();
    };
    return html('li', {}, button(card(content), choose));
  });
  const none = t('No section has this many lanes and fits into the rows that are left.');
  await dialog.ask(
    [cards.length ? html('ul', { class: 'cards' }, cards) : html('p', {}, none)],
    [],
  );
  return chosen;
}

export class TrackEditor {
  #layers = { spots: svg('g'), ghost: svg('g', { class: 'ghost' }), cursor: svg('g') };
  #lanes = numbers(FEWEST_LANES, MOST_LANES, 0, (lanes) =>
    this.#reshape((rows) => rows.map((each) => each.padEnd(lanes, FREE).slice(0, lanes))),
  );
  #inserting = button('', () =>
    this.#reshape((rows) =>
      rows.flatMap((row, at) => (at === this.#cursor[1] ? [row, this.#freeRow()] : row)),
    ),
  );
  #deleting = singleButton('', () =>
    this.#reshape((rows) => rows.filter((_, at) => at !== this.#cursor[1])),
  );
  /** @type {Space} */
  #cursor = [0, 0];
  /** @type {Space[]} */
  #spots = [];
  #draft;
  #view;
  #rows;
  #palette;

  /** @param {Draft<TrackContent>} draft @param {AbortSignal} left */
  constructor(draft, left) {
    const isSection = draft.content.kind === 'section';
    const most = isSection ? MOST_ROWS - 1 : MOST_ROWS;
    const tools = Object.entries({ ...spaceNames(), [FREE]: t('free') }).map(([value, name]) => ({
      value,
      name,
      picture: spacePiece(value),
      isNamed: true,
    }));
    this.#draft = draft;
    this.#view = new TrackView(isSection);
    this.#palette = new Palette(t('Tools'), [tools], () => {});
    this.#rows = numbers(1, most, 0, (count) =>
      this.#reshape((rows) => upTo(count).map((at) => rows[at] ?? this.#freeRow())),
    );
    const random = async () => {
      const { rows } = await ask('random-rows', {
        lanes: +this.#lanes.value,
        rows: +this.#rows.value,
        isSection,
      });
      this.#reshape(() => rows);
    };
    const append = async () => {
      const more = await chooseSection(+this.#lanes.value, most - +this.#rows.value);
      if (more) this.#reshape((rows) => [...rows, ...more]);
    };
    const keys = t(
      'On the track, arrow keys move, Enter paints and Delete erases. Page Up and Page Down change the tool.',
    );
    this.stage = this.#view.node;
    this.side = html(
      'div',
      {},
      this.#palette.node,
      html(
        'p',
        { class: 'advice' },
        t(
          'Click or drag to paint, and again to clear. Cars drive upwards, and go on at the foot of the next column.',
        ),
      ),
      row(labelled(t('Lanes'), this.#lanes), labelled(t('Rows'), this.#rows)),
      row(this.#inserting, this.#deleting),
      row(
        button(t('Empty'), () => this.#reshape((rows) => rows.map(() => this.#freeRow()))),
        button(t('Random'), random),
        button(t('Add a section'), append),
      ),
      html('details', {}, html('summary', {}, t('Keyboard')), keys),
    );
    this.#view.overlay.append(...Object.values(this.#layers));
    this.#view.onLaid = () => this.#drawMarks();
    handle(
      this.stage,
      {
        press: (point, isErasing) => this.#press(point, isErasing),
        hover: (point) => {
          const space = point && this.#spaceOf(point);
          fill(this.#layers.ghost, space && this.#on(space, spacePiece(this.#palette.tool)));
        },
        drop: (point) => this.#paint(this.#spaceOf(point), this.#palette.tool),
      },
      left,
    );
    listen(this.stage, (event) => this.#onKey(event));
  }

  draw() {
    const { rows } = this.#draft.content;
    [this.#lanes.value, this.#rows.value] = [`${rows[0].length}`, `${rows.length}`];
    this.#inserting.disabled = rows.length === this.#rows.length;
    this.#deleting.disabled = rows.length === 1;
    this.#view.show(rows, []);
    this.#point(this.#cursor);
  }

  /** @param {Findings} findings */
  mark({ problems }) {
    this.#spots = problems.flatMap(({ spot }) => (Array.isArray(spot) ? [spot] : []));
    this.#drawMarks();
  }

  /** @param {Space} space @param {SVGElement} piece */
  #on(space, piece) {
    return svg('g', { transform: `translate(${this.#view.middle(space)})` }, piece);
  }

  #drawMarks() {
    const spots = this.#spots.filter(([, at]) => at >= 0);
    fill(
      this.#layers.spots,
      spots.map((space) => this.#on(space, svg('circle', { class: 'spot', r: 42 }))),
    );
    const frame = svg('rect', { class: 'chosen', x: -44, y: -44, width: 88, height: 88, rx: 8 });
    fill(this.#layers.cursor, this.#on(this.#cursor, frame));
  }

  /** @param {number[]} space it is kept on the track */
  #point([lane, at]) {
    const { rows, kind } = this.#draft.content;
    this.#cursor = [
      Math.max(Math.min(lane, rows[0].length - 1), 0),
      Math.max(Math.min(at, rows.length - 1), 0),
    ];
    const number = { row: this.#cursor[1] + (kind === 'section' ? 1 : 0) };
    fill(this.#inserting, t('Insert after row {row}', number));
    fill(this.#deleting, t('Delete row {row}', number));
    this.#drawMarks();
  }

  #freeRow() {
    return FREE.repeat(this.#draft.content.rows[0].length);
  }

  /** @param {(rows: string[]) => string[]} edit @param {unknown} stroke */
  #reshape(edit, stroke = null) {
    this.#draft.change((content) => Object.assign(content, { rows: edit(content.rows) }), stroke);
  }

  /** @param {Space | null} space */
  #markOn(space) {
    return space && this.#draft.content.rows[space[1]]?.[space[0]];
  }

  /** @param {Point} point */
  #spaceOf(point) {
    const space = this.#view.spaceAt(...point);
    return this.#markOn(space) ? space : null;
  }

  /** The tool's mark, unless it is there already. @param {Space | null} space */
  #markFor(space) {
    return this.#markOn(space) === this.#palette.tool ? FREE : this.#palette.tool;
  }

  /** @param {Space | null} space @param {string} mark @param {unknown} stroke */
  #paint(space, mark, stroke = null) {
    if (!space) return;
    const [lane, at] = space;
    this.#point(space);
    /** @param {string} row @param {number} index */
    const marked = (row, index) =>
      index === at ? row.slice(0, lane) + mark + row.slice(lane + 1) : row;
    this.#reshape((rows) => rows.map(marked), stroke);
  }

  /** @param {Point} start @param {boolean} isErasing @returns {Stroke} */
  #press(start, isErasing) {
    const mark = isErasing ? FREE : this.#markFor(this.#spaceOf(start));
    /** @param {Point} point */
    const paint = (point) => {
      for (const each of [start, point]) this.#paint(this.#spaceOf(each), mark, start);
    };
    // A click on a row's number chooses the row, and paints nothing.
    const beside = this.#view.spaceAt(start[0] + 100, start[1]);
    if (beside && !this.#spaceOf(start)) this.#point(beside);
    return { drag: paint, end: paint };
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key }) {
    const [space, step] = [this.#cursor, STEPS[WAY_KEYS.indexOf(key)]];
    if (step) this.#point([space[0] + step[0], space[1] - step[1]]);
    else if (key === 'Enter' || key === ' ') this.#paint(space, this.#markFor(space));
    else if (key === 'Delete' || key === 'Backspace') this.#paint(space, FREE);
    else return this.#palette.turn(key);
    return true;
  }
}
