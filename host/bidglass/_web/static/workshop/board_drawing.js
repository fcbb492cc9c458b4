// Drawing a board.

import { BoardView } from '../board/board.js';
import {
  CELL,
  cellAt,
  cellName,
  EAST_WALL,
  middle,
  neighbour,
  on,
  SOUTH_WALL,
  square,
  WAY_KEYS,
} from '../board/drawing.js';
import { handle, listen } from '../board/surface.js';
import { classes, fill, html, svg } from '../dom.js';
import { robotOfKey } from '../pieces.js';
import { t } from '../texts.js';
import * as edits from './board_edits.js';
import { BoardStarts } from './board_starts.js';
import { adviceOn, boardTools, nameOfTool, pictureOf } from './board_tools.js';
import { same } from './draft.js';
import { Palette } from './palette.js';
import { sideNear, wallStroke } from './wall_strokes.js';

/** @import { BoardTool } from './board_tools.js' */
/** @import { Draft } from './draft.js' */
/** @import { Point, Stroke } from '../board/surface.js' */
/** @import { BoardContent, Findings } from './types.js' */

const EDGE = 0.22; // of a cell: a press as near as this to a side is at its wall

export class BoardDrawing {
  #view = new BoardView();
  #layers = {
    spots: svg('g'),
    ghost: svg('g', { class: 'ghost' }),
    cursor: svg('g', { class: 'cursor' }),
  };
  #advice = html('p', { class: 'advice' });
  #whereabouts = html('small', { class: 'whereabouts', role: 'status' });
  #palette = new Palette(t('Tools'), boardTools(), () => this.#advise());
  #cursor = 0;
  #draft;
  #starts;
  stage = this.#view.node;

  /** @param {Draft<BoardContent>} draft @param {AbortSignal} left */
  constructor(draft, left) {
    this.#draft = draft;
    this.#starts = new BoardStarts(draft);
    const keys = t(
      'On the board, arrow keys move, Shift and an arrow make a wall, Enter uses the tool and Delete erases. Page Up and Page Down change the tool, and a robot’s letter places it.',
    );
    this.side = html(
      'div',
      {},
      this.#palette.node,
      this.#advice,
      this.#starts.node,
      html('details', {}, html('summary', {}, t('Keyboard'), this.#whereabouts), keys),
    );
    this.#view.overlay.append(...Object.values(this.#layers));
    handle(
      this.stage,
      {
        press: (point, isErasing) => this.#press(point, isErasing),
        hover: (point) => this.#hover(point),
        drop: (point) => this.#use(this.#palette.tool, this.#cellOf(point)),
      },
      left,
    );
    listen(this.stage, (event) => this.#onKey(event));
    this.#advise();
  }

  get #board() {
    return this.#draft.content.board;
  }

  draw() {
    const { content } = this.#draft;
    this.#view.show(edits.shownRound(content), []);
    const used = [...content.robots, ...content.board.chips].flatMap(({ cell }) =>
      edits.piecesOn(content, cell),
    );
    this.#palette.tick((tool) => used.some((piece) => same(piece, tool)));
    this.#starts.draw();
    this.#point(cellAt(content.board, this.#cursor & 15, this.#cursor >> 4) ?? 0);
  }

  /** @param {Findings} findings */
  mark({ problems }) {
    const cells = problems.flatMap(({ spot }) => (typeof spot === 'number' ? [spot] : []));
    fill(
      this.#layers.spots,
      cells.map((cell) => on(cell, svg('circle', { class: 'spot', r: 56 }))),
    );
  }

  #advise() {
    fill(this.#advice, adviceOn(this.#palette.tool));
  }

  /** @param {Point} point */
  #cellOf([x, y]) {
    return cellAt(this.#board, x / CELL, y / CELL);
  }

  /** @param {number} cell */
  #point(cell) {
    this.#cursor = cell;
    fill(this.#layers.cursor, on(cell, square('', 80)));
    const names = edits.piecesOn(this.#draft.content, cell).map(nameOfTool);
    fill(this.#whereabouts, [cellName(cell), ...names].join(' · '));
  }

  /** Shows what a click would do, and lights its row and column. @param {Point | null} point */
  #hover(point, tool = this.#palette.tool) {
    const cell = point && this.#cellOf(point);
    if (!point || cell === null) return fill(this.#layers.ghost);
    const [[x, y], { width, height }] = [middle(cell), this.#board];
    const { wall } = sideNear(this.#board, point);
    const shadow =
      tool.kind !== 'wall'
        ? on(cell, pictureOf(tool))
        : wall &&
          svg('path', {
            class: classes('walls', edits.hasWall(this.#board, wall) && 'doomed'),
            d: `M${middle(wall.cell)}${wall.side === 'eastWalls' ? EAST_WALL : SOUTH_WALL}`,
          });
    const d = `M${x} -64V${height * CELL}M-64 ${y}H${width * CELL}`;
    fill(this.#layers.ghost, svg('path', { class: 'crosshair', d }), shadow);
    if (cell !== this.#cursor) this.#point(cell);
  }

  /** @param {BoardTool} tool @param {number | null} cell */
  #use(tool, cell) {
    if (cell === null || tool.kind === 'wall') return;
    this.#draft.change((content) => {
      if (tool.kind === 'goal') edits.aim(content, cell);
      else if (tool.kind === 'eraser') edits.erase(content, cell);
      else if (edits.piecesOn(content, cell).some((piece) => same(piece, tool)))
        edits.take(content, cell, tool.kind);
      else edits.put(content, cell, tool);
    });
  }

  /** @param {Point} start @param {boolean} isErasing @returns {Stroke} */
  #press(start, isErasing) {
    const [tool, cell] = [this.#palette.tool, this.#cellOf(start)];
    if (isErasing || tool.kind === 'eraser') return this.#erasing(start);
    if (tool.kind === 'block') return this.#blocking(start);
    /** @type {Stroke} */
    const plain =
      tool.kind === 'wall'
        ? wallStroke(this.#draft, start)
        : {
            drag: (point) => this.#hover(point),
            end: (point) => this.#use(tool, this.#cellOf(point)),
          };
    const [piece] = cell === null ? [] : edits.piecesOn(this.#draft.content, cell);
    const isAtAWall = tool.kind === 'wall' && sideNear(this.#board, start).distance < EDGE;
    if (cell === null || !piece || isAtAWall) return plain;
    return {
      drag: ([x, y]) => {
        const carried = svg(
          'g',
          { class: 'carried', transform: `translate(${x} ${y})` },
          pictureOf(piece),
        );
        fill(this.#layers.ghost, carried);
      },
      end: (point) => {
        const to = this.#cellOf(point);
        if (to === cell) plain.end?.(start, false);
        else this.#draft.change((content) => edits.move(content, cell, to));
      },
    };
  }

  /** A stroke erases each cell only once, so that the chip under a robot stays. @param {Point} start @returns {Stroke} */
  #erasing(start) {
    const passed = new Set();
    /** @param {Point} point */
    const rub = (point) => {
      const [cell, { wall, distance }] = [this.#cellOf(point), sideNear(this.#board, point)];
      if (wall && distance < EDGE && edits.hasWall(this.#board, wall))
        this.#draft.change((content) => edits.setWall(content, wall, false), start);
      else if (cell !== null && !passed.has(cell))
        this.#draft.change((content) => edits.erase(content, cell), start);
      passed.add(cell);
    };
    return { drag: rub, end: (point, isDragged) => isDragged || rub(point) };
  }

  /** @param {Point} start @returns {Stroke} */
  #blocking(start) {
    const isFreeing = this.#board.blocked.includes(this.#cellOf(start) ?? -1);
    /** @param {Point} point */
    const paint = (point) => {
      const cell = this.#cellOf(point);
      if (cell === null) return;
      this.#draft.change(
        (content) =>
          isFreeing
            ? edits.take(content, cell, 'block')
            : edits.put(content, cell, { kind: 'block' }),
        start,
      );
    };
    return { drag: (point) => [start, point].forEach(paint), end: paint };
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, shiftKey }) {
    const [cell, way] = [this.#cursor, WAY_KEYS.indexOf(key)];
    const there = this.#draft.content.robots.find((each) => each.cell === cell);
    const robot = robotOfKey(key, there?.robot);
    const wall = way >= 0 && edits.wallOf(this.#board, cell, way);
    if (way >= 0 && !shiftKey) this.#point(neighbour(this.#board, cell, way) ?? cell);
    else if (way >= 0) this.#draft.change((content) => wall && edits.setWall(content, wall));
    else if (key === 'Enter' || key === ' ') this.#use(this.#palette.tool, cell);
    else if (key === 'Delete' || key === 'Backspace') this.#use({ kind: 'eraser' }, cell);
    else if (robot >= 0) this.#use({ kind: 'robot', robot }, cell);
    else return this.#palette.turn(key);
    return true;
  }
}
