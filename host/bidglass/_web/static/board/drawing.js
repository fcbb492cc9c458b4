// A board's cells, walls and arrows, as SVG.

import { svg, upTo } from '../dom.js';
import { barrierPiece, chipPiece } from '../pieces.js';

/** @import { Board, Move, Target } from '../types.js' */

export const CELL = 100;
export const WAY_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const LANES = [-10, 14, -30, 32];
const MOST_ARROWS = 14;
export const [EAST_WALL, SOUTH_WALL] = ['m50-50v100', 'm-50 50h100'];

/** @param {number} cell @returns {[number, number]} */
export const middle = (cell) => [((cell & 15) + 0.5) * CELL, ((cell >> 4) + 0.5) * CELL];
/** The cell at this point, or null off the board. @param {Board} board @param {number} x @param {number} y in cells */
export const cellAt = (board, x, y) =>
  x >= 0 && y >= 0 && x < board.width && y < board.height
    ? 16 * Math.floor(y) + Math.floor(x)
    : null;
/** @param {Board} board @param {number} cell @param {number} way */
export const neighbour = (board, cell, way) =>
  cellAt(board, (cell & 15) + STEPS[way][0], (cell >> 4) + STEPS[way][1]);
/** @param {number} cell */
export const cellName = (cell) => `${String.fromCharCode(65 + (cell & 15))}${(cell >> 4) + 1}`;
/** @param {number} cell @param {SVGElement[]} pieces */
export const on = (cell, ...pieces) =>
  svg('g', { transform: `translate(${middle(cell)})` }, pieces);
/** @param {string} name @param {number} size */
export const square = (name, size) =>
  svg('rect', { class: name, x: -size / 2, y: -size / 2, width: size, height: size, rx: 8 });

/** Marks a target that is no printed one. @param {number} color */
const cross = (color) =>
  svg('g', { class: `barrier color-${color}` }, svg('path', { d: 'M-24-24L24 24M24-24L-24 24' }));

/** @param {Board} board @param {Target | null} target */
export function ground(board, target) {
  const [width, height] = [board.width * CELL, board.height * CELL];
  const lines = [
    ...upTo(board.width).map((x) => `M${x * CELL} 0V${height}`),
    ...upTo(board.height).map((y) => `M0 ${y * CELL}H${width}`),
  ];
  /** @param {number[]} walled @param {string} line */
  const walls = (walled, line) => walled.map((cell) => `M${middle(cell)}${line}`).join('');
  return [
    svg('rect', { class: 'floor', width, height }),
    svg('path', { class: 'lines', d: lines.join('') }),
    board.blocked.map((cell) => on(cell, square('blocked', 98))),
    upTo(board.width).map((x) =>
      svg('text', { class: 'label', x: middle(x)[0], y: -34 }, String.fromCharCode(65 + x)),
    ),
    upTo(board.height).map((y) =>
      svg('text', { class: 'label', x: -40, y: middle(16 * y)[1] }, y + 1),
    ),
    target?.cell != null && on(target.cell, square(`lit color-${target.color}`, 98)),
    board.chips.map(({ cell, color, shape }) => on(cell, chipPiece(color, shape))),
    board.barriers.map(({ cell, color, slope }) => on(cell, barrierPiece(color, slope))),
    svg('path', {
      class: 'walls',
      d: [
        `M0 0H${width}V${height}H0z`,
        walls(board.eastWalls, EAST_WALL),
        walls(board.southWalls, SOUTH_WALL),
        walls(board.blocked, 'm-50-50h100v100h-100z'),
      ].join(''),
    }),
    target?.cell != null &&
      on(target.cell, svg('circle', { class: `beacon color-${target.color}`, r: 76 })),
    target?.cell != null && target.shape === null && on(target.cell, cross(target.color)),
  ];
}

/** Moves that share a step run side by side. @param {Move[]} route */
export function arrows(route) {
  /** @type {Map<string, number>} */
  const users = new Map();
  const first = Math.max(route.length - MOST_ARROWS, 0);
  const drawn = route.slice(first).map(({ robot, path }, index) => {
    const steps = path.slice(1).map((cell, at) => `${Math.min(cell, path[at])} ${cell + path[at]}`);
    const lane = Math.max(...steps.map((step) => users.get(step) ?? 0));
    for (const step of steps) users.set(step, lane + 1);
    const points = path.map((cell) => middle(cell).map((at) => at + LANES[lane % LANES.length]));
    const [[x0, y0], [x1, y1]] = points.slice(-2);
    const turn = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
    const line = [...points.slice(0, -1), [x1 + (x0 - x1) * 0.3, y1 + (y0 - y1) * 0.3]].join(' ');
    const step = Math.min(Math.floor((points.length - 1) / 2) + lane, points.length - 2);
    const spot = [0, 1].map((axis) => (points[step][axis] * 3 + points[step + 1][axis] * 2) / 5);
    return [
      svg(
        'g',
        { class: `arrow color-${robot}` },
        svg('polyline', { class: 'halo', points: line }),
        svg('polyline', { points: line }),
        svg('path', { d: 'M0 0l-36-21v42z', transform: `translate(${x1} ${y1})rotate(${turn})` }),
      ),
      svg(
        'g',
        { class: `number color-${robot}`, transform: `translate(${spot})` },
        svg('circle', { r: 25 }),
        svg('text', {}, first + index + 1),
      ),
    ];
  });
  return [0, 1].map((layer) => drawn.map((parts) => parts[layer]));
}

/** An arrow beside the robot, and a ring where it would stop. @param {Move} push */
export const pushMarker = ({ robot, way, path }) =>
  svg(
    'g',
    { class: `push color-${robot}` },
    svg('polyline', { points: path.map(middle).join(' ') }),
    on(path[path.length - 1], svg('circle', { r: 34 })),
    on(path[1], svg('path', { d: 'M0-26L26 20H-26z', transform: `rotate(${90 * way})` })),
  );
