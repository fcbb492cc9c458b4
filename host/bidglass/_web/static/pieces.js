// Robots and chips, each 100 wide around its middle. Colour is never all that tells them apart:
// each robot has a head of its own, and its letter stands on it and on its chips.

import { classes, html, svg, upTo } from './dom.js';
import { t } from './texts.js';

export const ANY = 5;
export const VORTEX = 4;
const HEADS = [
  'M-21-8a21 24 0 0 1 42 0zM0-32v-11m-4-2a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-27-8L0-49L27-8z',
  'M-22-8v-30h44v30zM-22-22h-9m53 0h9',
  'M-22-8v-36l12 12h20l12-12v36z',
  'M-14-8l-10-17l10-17h28l10 17l-10 17z',
];
const SHAPES = [
  'M0-33a33 33 0 1 0 .01 0z',
  'M0-38L39 30H-39z',
  'M-30-30h60v60h-60z',
  'M0-37L32-18V18L0 37L-32 18V-18z',
];

/** @param {number} color */
export function letterOf(color) {
  // Translators: the initials of red, green, blue, yellow and silver. They must differ.
  return t('R G B Y S').split(' ')[color];
}

/** The robot that a key names, or -1. Of two that start alike, it is the one that is not `held`. @param {string} key @param {number | null} held */
export function robotOfKey(key, held = null) {
  const meant = upTo(ANY).filter((robot) => letterOf(robot)[0] === key.toUpperCase());
  return meant.find((robot) => robot !== held) ?? meant[0] ?? -1;
}

/** @param {number} color */
export const runnerOf = (color) =>
  [t('Red'), t('Green'), t('Blue'), t('Yellow'), t('Silver'), t('Any robot')][color];

/** @param {number} robot */
export const robotPiece = (robot) =>
  svg(
    'g',
    { class: `robot color-${robot}` },
    svg('ellipse', { class: 'shadow', cy: 43, rx: 38, ry: 7 }),
    svg('path', { d: HEADS[robot] }),
    svg('path', { d: 'M-26-6h52q6 0 7 7l4 34q1 8-7 8h-60q-8 0-7-8l4-34q1-7 7-7z' }),
    [-8, 8].map((cx) => svg('circle', { class: 'eye', cx, cy: -19, r: 5 })),
    svg('text', { y: 20 }, letterOf(robot)),
  );

/** @param {number} color @param {number} shape */
export function chipPiece(color, shape) {
  if (shape === VORTEX) {
    const points = upTo(60).map((step) => {
      const [radius, angle] = [2 + step * 0.56, step * 0.29];
      return `${radius * Math.cos(angle)},${radius * Math.sin(angle)}`;
    });
    return svg('polyline', { class: `vortex color-${ANY}`, points: points.join(' ') });
  }
  const letter = svg('text', { y: shape === 1 ? 10 : 1 }, letterOf(color));
  return svg('g', { class: `chip color-${color}` }, svg('path', { d: SHAPES[shape] }), letter);
}

/** @param {number} color @param {number} slope */
export const barrierPiece = (color, slope) =>
  svg(
    'g',
    { class: `barrier color-${color}` },
    svg('path', { d: slope ? 'M-34-34L34 34' : 'M-34 34L34-34' }),
    svg('text', { x: slope ? 24 : -24, y: -24 }, letterOf(color)),
  );

/** @param {number} shape */
export const shapeName = (shape) =>
  [t('circle'), t('triangle'), t('square'), t('hexagon'), t('vortex')][shape];

/** A piece by itself, among text. @param {SVGElement} piece */
export const icon = (piece) =>
  svg('svg', { class: 'icon', viewBox: '-52 -52 104 104', 'aria-hidden': 'true' }, piece);

/** A picture of the target, which says who must go where. @param {import('./types.js').Target} target */
export function targetCard({ color, shape, name }) {
  return html(
    'div',
    { class: `target color-${color}` },
    color !== ANY && icon(robotPiece(color)),
    html('strong', {}, runnerOf(color)),
    html('span', { class: 'to' }, '→'),
    shape === null ? html('strong', {}, name) : icon(chipPiece(color, shape)),
    shape !== null && html('small', {}, shapeName(shape)),
  );
}

/** @param {number} way */
export const wayName = (way) => [t('up'), t('right'), t('down'), t('left')][way];

/** @param {{robot: number, way: number}} move */
export const moveSign = ({ robot, way }) => `${letterOf(robot)}${'↑→↓←'[way]}`;

/** @param {import('./types.js').Move[]} route @param {number} made @param {(made: number) => void} go */
export const moveList = (route, made, go) =>
  html(
    'ol',
    { class: 'moves' },
    route.map(({ robot, way }, index) =>
      html(
        'li',
        { class: classes(`color-${robot}`, index >= made && 'ahead') },
        html(
          'button',
          {
            type: 'button',
            title: `${runnerOf(robot)} ${wayName(way)}`,
            onclick: () => go(index + 1),
          },
          moveSign({ robot, way }),
        ),
      ),
    ),
  );
