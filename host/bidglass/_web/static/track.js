// The whole track, the way that the handheld has it: upwards. A long one is cut into columns.

import { classes, fill, html, svg, upTo } from './dom.js';
import { icon } from './pieces.js';
import { t } from './texts.js';
import { carPiece } from './tiles.js';

/** @import { Space } from './types.js' */
/** @typedef {{index: number, at: Space, isDown?: boolean, isDriving?: boolean, look?: string}} Placed */

const SPACE = 100;
const RUN_OUT = 5; // rows past the finish line come so many at a time
const GUTTER = SPACE; // so that every column meets the patterns alike
/** @type {Record<string, [string, string]>} */
const MARKS = {
  '.': ['free', ''],
  '~': [
    'carpet',
    upTo(3)
      .map((n) => `M-32 ${22 * n - 22}q8-10 16 0t16 0t16 0t16 0`)
      .join(''),
  ],
  '+': ['speeder', 'M-26 4L0-24L26 4M-26 30L0 2L26 30'],
  o: ['obstacle', 'M0-24a24 24 0 1 0 .01 0z'],
  '%': ['puddle', 'M0-34C10-16 24-2 24 10a24 23 0 0 1-48 0C-24-2-10-16 0-34z'],
  '#': ['blocked', 'M-24-24L24 24M24-24L-24 24'],
};
/** @type {[string, string]} */
const FINISH = ['finish', 'M-50-50h50v100h50v-50h-100z'];

/** @param {[string, string]} kind its name and its sign */
const space = ([name, sign]) =>
  svg(
    'g',
    { class: `space ${name}` },
    svg('rect', { x: -49, y: -49, width: 98, height: 98, rx: name === 'finish' ? 0 : 8 }),
    svg('path', { d: sign }),
  );

/**
 * All spaces of a kind as one shape, as hundreds of their own would take 100 ms to show.
 * @param {[string, string]} kind @param {{at: number[]}[]} spaces
 */
function paved(kind, spaces) {
  const [id, size] = [`space-${kind[0]}`, { width: SPACE, height: SPACE }];
  const squares = spaces.map(({ at }) => `M${at}m-50-50h100v100h-100z`);
  return [
    svg(
      'pattern',
      { id, ...size, viewBox: '-50 -50 100 100', patternUnits: 'userSpaceOnUse' },
      space(kind),
    ),
    svg('path', { d: squares.join(''), fill: `url(#${id})` }),
  ];
}

/** @param {string} mark */
export const spacePiece = (mark) => space(MARKS[mark]);

export const spaceNames = () => ({
  '+': t('speeder'),
  '~': t('carpet'),
  '%': t('puddle'),
  o: t('obstacle'),
  '#': t('block'),
});

export function legend() {
  const entries = Object.entries(spaceNames()).map(([mark, name]) =>
    html('li', {}, icon(spacePiece(mark)), name),
  );
  return html('ul', { class: 'legend' }, entries);
}

export class TrackView {
  #layers = upTo(3).map(() => svg('g'));
  /** A layer for what an editor draws on top. */
  overlay = svg('g');
  node = svg('svg', { class: 'track', role: 'img' }, this.#layers, this.overlay);
  #isSection;
  #subject = '';
  #rowsAColumn = 1;
  #pitch = 0;
  #lastRow = 0;
  /** @type {Map<number, SVGGElement>} */
  #cars = new Map();
  #redraw = () => {};
  /** Called when the spaces have moved. */
  onLaid = () => {};
  mostColumns = 8;

  /** A section has no start row and no finish line. */
  constructor(isSection = false) {
    this.#isSection = isSection;
    new ResizeObserver(() => this.#redraw()).observe(this.node);
  }

  /** @param {string[]} rows @param {Placed[]} cars @param {Space[]} path @param {Space[]} hits */
  show(rows, cars, path = [], hits = []) {
    this.#redraw = () => this.show(rows, cars, path, hits);
    const past = Math.max(
      0,
      ...[...cars.map(({ at }) => at), ...path].map(([, row]) => row - rows.length),
    );
    this.#lay(rows, cars.length && RUN_OUT * Math.max(Math.ceil(past / RUN_OUT), 1));
    const steps = path.slice(1).map((to, at) => [path[at], to]);
    const within = steps.filter(([from, to]) => this.#column(from[1]) === this.#column(to[1]));
    fill(
      this.#layers[1],
      svg('path', {
        class: 'trail',
        d: within.map((step) => `M${step.map((at) => this.middle(at)).join('L')}`).join(''),
      }),
      // One against a wall is drawn on that wall.
      hits.map(([lane, row]) =>
        svg('path', {
          class: 'hit',
          d: `M${this.middle([Math.max(-0.5, Math.min(lane, rows[0].length - 0.5)), Math.max(row, -0.4)])}m0-46l12 26l28-10l-14 26l22 18l-28 4l2 28l-22-18l-22 18l2-28l-28-4l22-18l-14-26l28 10z`,
        }),
      ),
    );
    for (const [index, piece] of this.#cars) {
      if (!cars.some((car) => car.index === index) && this.#cars.delete(index)) piece.remove();
    }
    for (const car of cars) this.#place(car, cars);
  }

  /** @param {number} row */
  #column = (row) => Math.floor(Math.max(Math.min(row, this.#lastRow), 0) / this.#rowsAColumn);

  /** @param {Space} space */
  middle([lane, row]) {
    const inColumn = Math.min(row, this.#lastRow) - this.#column(row) * this.#rowsAColumn;
    return [this.#column(row) * this.#pitch + (lane + 0.5) * SPACE, -(inColumn + 0.5) * SPACE];
  }

  /** The space at this point, which may be beside the track. @param {number} x @param {number} y @returns {Space | null} */
  spaceAt(x, y) {
    const [column, inColumn] = [Math.floor(x / this.#pitch), Math.floor(-y / SPACE)];
    if (column < 0 || inColumn < 0 || inColumn >= this.#rowsAColumn) return null;
    return [Math.floor((x - column * this.#pitch) / SPACE), column * this.#rowsAColumn + inColumn];
  }

  /** @param {Placed} car @param {Placed[]} all */
  #place({ index, at, isDown, isDriving, look }, all) {
    const piece = this.#cars.get(index) ?? svg('g', { 'data-car': index }, carPiece(index));
    if (!this.#cars.has(index)) this.#layers[2].append(piece);
    this.#cars.set(index, piece);
    const [x, y] = this.middle(at);
    const sharing = all.filter((other) => `${this.middle(other.at)}` === `${[x, y]}`);
    const aside =
      (sharing.findIndex((other) => other.index === index) - (sharing.length - 1) / 2) * 44;
    const glides = piece.dataset.column === `${this.#column(at[1])}`;
    piece.setAttribute('class', classes(glides && 'glides', isDriving && 'driving', look));
    piece.style.transform = `translate(${x + aside}px,${y}px) rotate(${isDown ? 70 : 0}deg)`;
    Object.assign(piece.dataset, { column: this.#column(at[1]), at });
  }

  /** The number of columns that makes the spaces largest. @param {number} rowCount */
  #bestColumns(rowCount) {
    if (this.mostColumns === 1) return 1; // Measuring would force a layout for nothing.
    const { width, height } = this.node.getBoundingClientRect();
    /** @param {number} columns */
    const scale = (columns) =>
      Math.min(width / (columns * this.#pitch), height / (Math.ceil(rowCount / columns) * SPACE));
    return upTo(this.mostColumns).reduce(
      (best, more) => (scale(more + 1) > scale(best) ? more + 1 : best),
      1,
    );
  }

  /** Lays out the spaces and their labels. @param {string[]} rows @param {number} runOut */
  #lay(rows, runOut) {
    const [lanes, count] = [rows[0].length, rows.length + (this.#isSection ? 0 : 1) + runOut];
    this.#pitch = lanes * SPACE + GUTTER;
    const columns = this.#bestColumns(count);
    const subject = `${columns} ${runOut} ${rows}`;
    if (subject === this.#subject) return;
    [this.#subject, this.#rowsAColumn, this.#lastRow] = [
      subject,
      Math.ceil(count / columns),
      count - 1,
    ];
    const size = [columns * this.#pitch, this.#rowsAColumn * SPACE + 20];
    this.node.setAttribute('viewBox', `${20 - GUTTER} ${10 - size[1]} ${size.join(' ')}`);
    this.node.setAttribute('aria-label', t('The track'));
    const spaces = upTo(count).flatMap((row) =>
      upTo(lanes).map((lane) => ({
        kind: row === rows.length ? FINISH : MARKS[rows[row]?.[lane] ?? '.'],
        at: this.middle([lane, row]),
      })),
    );
    const labels = upTo(runOut ? count : rows.length).map((row) => {
      const [x, y] = this.middle([0, row]);
      return svg(
        'text',
        { class: 'label', x: x - 88, y },
        row > rows.length ? `+${row - rows.length}` : row + Number(this.#isSection),
      );
    });
    const kinds = [...Object.values(MARKS), FINISH];
    fill(
      this.#layers[0],
      kinds.flatMap((kind) =>
        paved(
          kind,
          spaces.filter((each) => each.kind === kind),
        ),
      ),
      labels,
    );
    this.onLaid();
  }
}
