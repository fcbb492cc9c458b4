// A board in sentences, for a screen reader.

import { runnerOf, shapeName, wayName } from '../pieces.js';
import { t } from '../texts.js';
import { cellName, neighbour } from './drawing.js';

/** @import { Board, Move, Target } from '../types.js' */
/** @import { Round } from './board.js' */

/** @param {Target} target */
export function targetInWords({ color, shape, name }) {
  const place = [name, shape !== null && shapeName(shape)].filter(Boolean).join(', ');
  return t('Target: {robot} to {place}.', { robot: runnerOf(color), place });
}

/** @param {number} robot @param {number} cell */
export const robotInWords = (robot, cell) =>
  t('{robot} on {cell}.', { robot: runnerOf(robot), cell: cellName(cell) });

/** @param {Move} move */
export const moveInWords = ({ robot, way, path }) =>
  t('{robot} {way} to {cell}.', {
    robot: runnerOf(robot),
    way: wayName(way),
    cell: cellName(path[path.length - 1]),
  });

/** @param {Round} round */
export const boardInWords = ({ board, robots, target }) =>
  [
    `${t('The board')}, ${board.width}×${board.height}.`,
    ...robots.map(({ robot, cell }) => robotInWords(robot, cell)),
    target ? targetInWords(target) : '',
  ].join(' ');

/** @param {Board} board @param {number} cell @param {number} way */
function hasWall(board, cell, way) {
  const other = neighbour(board, cell, way);
  if (other === null || board.blocked.includes(other)) return true;
  return (way % 2 ? board.eastWalls : board.southWalls).includes(Math.min(cell, other));
}

/** @param {Round} round @param {number} cell */
export function cellInWords({ board, robots, target }, cell) {
  /** @template {{cell: number}} T @param {T[]} marks */
  const here = (marks) => marks.filter((mark) => mark.cell === cell);
  const ways = [0, 1, 2, 3].filter((way) => hasWall(board, cell, way)).map(wayName);
  return [
    cellName(cell),
    board.blocked.includes(cell) && t('blocked'),
    ...here(robots).map(({ robot }) => t('robot: {color}', { color: runnerOf(robot) })),
    ...here(board.chips).map(({ color, shape }) => `${shapeName(shape)}: ${runnerOf(color)}`),
    ...here(board.barriers).map(({ color, slope }) =>
      t('barrier {slope}: {color}', { slope: slope ? '\\' : '/', color: runnerOf(color) }),
    ),
    target?.cell === cell && t('the target'),
    ways.length > 0 && t('walls: {ways}', { ways: ways.join(', ') }),
  ]
    .filter(Boolean)
    .join('; ');
}
