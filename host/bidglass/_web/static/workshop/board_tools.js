// The tools for a board: how they look, and what they are called.

import { square } from '../board/drawing.js';
import { svg, upTo } from '../dom.js';
import {
  ANY,
  barrierPiece,
  chipPiece,
  robotPiece,
  runnerOf,
  shapeName,
  VORTEX,
} from '../pieces.js';
import { t } from '../texts.js';

/** @import { Piece } from './board_edits.js' */
/** @import { Tool } from './palette.js' */
/** @typedef {Piece | {kind: 'wall'} | {kind: 'goal'} | {kind: 'eraser'}} BoardTool */

const SILVER = 4;

/** @param {BoardTool} tool @returns {SVGElement} */
export function pictureOf(tool) {
  if (tool.kind === 'robot') return robotPiece(tool.robot);
  if (tool.kind === 'chip') return chipPiece(tool.color, tool.shape);
  if (tool.kind === 'barrier') return barrierPiece(tool.color, tool.slope);
  if (tool.kind === 'block') return square('blocked', 84);
  if (tool.kind === 'wall') return svg('path', { class: 'walls', d: 'M-34-36V34H36' });
  if (tool.kind === 'goal') return svg('circle', { class: `beacon color-${ANY}`, r: 36 });
  return svg('path', {
    class: 'eraser',
    d: 'M-16 34l-24-24l48-48l34 34l-38 38zM-20-10l34 34M-16 34h58',
  });
}

/** @param {BoardTool} tool */
export function nameOfTool(tool) {
  if (tool.kind === 'robot') return `${runnerOf(tool.robot)}: ${t('robot')}`;
  if (tool.kind === 'barrier')
    return `${runnerOf(tool.color)}: ${t('barrier')} ${'/\\'[tool.slope]}`;
  if (tool.kind === 'chip') return `${runnerOf(tool.color)}: ${shapeName(tool.shape)}`;
  return { wall: t('Wall'), block: t('Block'), goal: t('Goal'), eraser: t('Erase') }[tool.kind];
}

/** @param {BoardTool} tool */
export function adviceOn({ kind }) {
  if (kind === 'wall')
    return t('Click between two cells to add or remove a wall, or drag along the lines.');
  if (kind === 'block')
    return t('Click or drag over the cells that no robot can enter, like the middle.');
  if (kind === 'goal')
    return t(
      'Click the symbol that is this round’s target. On a bare cell, each click changes the colour.',
    );
  if (kind === 'eraser')
    return t('Click or drag over what is to go. A right click erases with any tool.');
  return t('Click a cell to put this there, and again to remove it. Drag a piece to move it.');
}

/** A row for each colour. @returns {Tool<BoardTool>[][]} */
export function boardTools() {
  /** @type {BoardTool[][]} */
  const groups = [
    [{ kind: 'wall' }, { kind: 'block' }, { kind: 'goal' }, { kind: 'eraser' }],
    [
      ...upTo(4).flatMap(
        (color) =>
          /** @type {BoardTool[]} */ ([
            { kind: 'robot', robot: color },
            ...upTo(VORTEX).map((shape) => ({ kind: 'chip', color, shape })),
            ...upTo(2).map((slope) => ({ kind: 'barrier', color, slope })),
          ]),
      ),
      { kind: 'robot', robot: SILVER },
      { kind: 'chip', color: ANY, shape: VORTEX },
    ],
  ];
  return groups.map((group, index) =>
    group.map((value) => ({
      value,
      name: nameOfTool(value),
      picture: pictureOf(value),
      isNamed: !index,
    })),
  );
}
