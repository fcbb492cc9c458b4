// Changing a board's drawing. Each function changes the content that it is given.

import { cellName, neighbour, STEPS } from '../board/drawing.js';
import { ANY, VORTEX } from '../pieces.js';

/** @import { Board } from '../types.js' */
/** @import { Position } from './types.js' */
/**
 * @typedef {{kind: 'robot', robot: number} | {kind: 'chip', color: number, shape: number}
 *   | {kind: 'barrier', color: number, slope: number} | {kind: 'block'}} Piece
 */
/** @typedef {{side: 'eastWalls' | 'southWalls', cell: number}} Wall */

const GOAL_COLORS = [0, 1, 2, 3, ANY];

/** @param {number} width @param {number} height @returns {Board} */
export const emptyBoard = (width, height) => ({
  width,
  height,
  eastWalls: [],
  southWalls: [],
  blocked: [],
  chips: [],
  barriers: [],
});

/** @template {{cell: number}} T @param {T[]} marks @param {number} cell */
const markOn = (marks, cell) => marks.find((mark) => mark.cell === cell);
/** @template {{cell: number}} T @param {T[]} marks @param {number} cell */
const without = (marks, cell) => marks.filter((mark) => mark.cell !== cell);
/** @template {{cell: number}} T @param {T[]} marks @param {T} mark */
const along = (marks, mark) => [...marks, mark].sort((one, other) => one.cell - other.cell);
/** @param {number[]} cells @param {number} cell @param {boolean} isIn */
const switched = (cells, cell, isIn) =>
  [...cells.filter((each) => each !== cell), ...(isIn ? [cell] : [])].sort((a, b) => a - b);

/** The board as the table's views take it. @param {Position} position */
export function shownRound({ board, robots, target }) {
  const chip = target && markOn(board.chips, target.cell);
  const shape = chip && chip.color === target.color ? chip.shape : null;
  return { board, robots, target: target && { ...target, name: cellName(target.cell), shape } };
}

/** The border, and the inside of a block, have walls that cannot be changed. @param {Board} board @param {number | null} cell @param {number} way @returns {Wall | null} */
export function wallOf(board, cell, way) {
  const other = cell === null ? null : neighbour(board, cell, way);
  if (cell === null || other === null) return null;
  if (board.blocked.includes(cell) && board.blocked.includes(other)) return null;
  return { side: way % 2 ? 'eastWalls' : 'southWalls', cell: Math.min(cell, other) };
}

/** @param {Board} board @param {Wall} wall */
const blockBeside = (board, { side, cell }) =>
  [cell, cell + (side === 'eastWalls' ? 1 : 16)].find((each) => board.blocked.includes(each));

/** @param {Board} board @param {Wall} wall */
export const hasWall = (board, wall) =>
  board[wall.side].includes(wall.cell) || blockBeside(board, wall) !== undefined;

/** A block is a cell with four walls, so opening one leaves three. @param {Position} position @param {Wall} wall @param {boolean} isThere */
export function setWall(position, wall, isThere = !hasWall(position.board, wall)) {
  const { board } = position;
  const block = blockBeside(board, wall);
  if (block !== undefined) {
    if (isThere) return;
    take(position, block, 'block');
    for (const own of STEPS.map((_, way) => wallOf(board, block, way)))
      if (own) setWall(position, own, true);
  }
  board[wall.side] = switched(board[wall.side], wall.cell, isThere);
}

/** The pieces on a cell, from the top down. @param {Position} position @param {number} cell @returns {Piece[]} */
export function piecesOn({ board, robots }, cell) {
  const [robot, chip] = [markOn(robots, cell), markOn(board.chips, cell)];
  const barrier = markOn(board.barriers, cell);
  /** @type {(Piece | undefined | false)[]} */
  const pieces = [
    robot && { kind: 'robot', robot: robot.robot },
    chip && { kind: 'chip', color: chip.color, shape: chip.shape },
    barrier && { kind: 'barrier', color: barrier.color, slope: barrier.slope },
    board.blocked.includes(cell) && { kind: 'block' },
  ];
  return pieces.flatMap((piece) => piece || []);
}

/** @param {Position} position @param {number} cell @param {Piece['kind']} kind */
export function take(position, cell, kind) {
  const { board } = position;
  if (kind === 'robot') position.robots = without(position.robots, cell);
  if (kind === 'barrier') board.barriers = without(board.barriers, cell);
  if (kind === 'block') board.blocked = switched(board.blocked, cell, false);
  if (kind !== 'chip') return;
  if (position.target?.cell === cell) position.target = null;
  board.chips = without(board.chips, cell);
}

/** Only a robot and a chip can share a cell. What cannot stay is taken. @param {Position} position @param {number} cell @param {Piece} piece */
export function put(position, cell, piece) {
  const { board } = position;
  for (const { kind } of piecesOn(position, cell)) {
    if ([kind, piece.kind].sort().join() !== 'chip,robot') take(position, cell, kind);
  }
  if (piece.kind === 'robot') {
    const others = position.robots.filter(({ robot }) => robot !== piece.robot);
    position.robots = [...others, { robot: piece.robot, cell }].sort((a, b) => a.robot - b.robot);
  } else if (piece.kind === 'chip') {
    const color = piece.shape === VORTEX ? ANY : piece.color;
    board.chips = along(board.chips, { cell, color, shape: piece.shape });
  } else {
    if (position.target?.cell === cell) position.target = null;
    if (piece.kind === 'block') board.blocked = switched(board.blocked, cell, true);
    else board.barriers = along(board.barriers, { cell, color: piece.color, slope: piece.slope });
  }
}

/** Moves a piece, or removes it if it is dropped off the board. The round's target goes with its chip. @param {Position} position @param {number} from @param {number | null} to */
export function move(position, from, to) {
  const [[piece], { target }] = [piecesOn(position, from), position];
  if (!piece || from === to) return;
  take(position, from, piece.kind);
  if (to === null) return;
  put(position, to, piece);
  if (piece.kind === 'chip' && target?.cell === from) position.target = { ...target, cell: to };
}

/** Erases a cell's topmost piece, or else the round's target. @param {Position} position @param {number} cell */
export function erase(position, cell) {
  const [piece] = piecesOn(position, cell);
  if (piece) take(position, cell, piece.kind);
  else if (position.target?.cell === cell) position.target = null;
}

/** A click on a chip makes it the target, or no longer. On a bare cell, it goes through the colours. @param {Position} position @param {number} cell */
export function aim(position, cell) {
  const chip = markOn(position.board.chips, cell);
  const colors = chip ? [chip.color] : GOAL_COLORS;
  const now = position.target?.cell === cell ? colors.indexOf(position.target.color) : -1;
  position.target = now + 1 < colors.length ? { cell, color: colors[now + 1] } : null;
}

/** Changes the board's size. What then lies outside is dropped. @param {Position} position @param {number} width @param {number} height */
export function resize(position, width, height) {
  const { board, robots, target } = position;
  /** @param {number} cell */
  const fits = (cell) => (cell & 15) < width && cell >> 4 < height;
  /** @param {{cell: number}} mark */
  const stays = ({ cell }) => fits(cell);
  position.board = {
    width,
    height,
    eastWalls: board.eastWalls.filter((cell) => fits(cell + 1)),
    southWalls: board.southWalls.filter((cell) => fits(cell + 16)),
    blocked: board.blocked.filter(fits),
    chips: board.chips.filter(stays),
    barriers: board.barriers.filter(stays),
  };
  position.robots = robots.filter(stays);
  position.target = target && stays(target) ? target : null;
}
