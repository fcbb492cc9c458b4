// The race's tiles and cars.

import { classes, html, svg } from './dom.js';

const ARROW = 'M0 30V-28M-18-10L0-28L18-10';
const DOUBLE = 'M0 32V-30M-18-12L0-30L18-12M-18 10L0-8L18 10';
/** A line, and the degrees that it is turned by. @type {Record<string, [string, number?]>} */
const SIGNS = {
  F1: [ARROW],
  F2: [DOUBLE],
  L1: [ARROW, -45],
  L2: [DOUBLE, -45],
  R1: [ARROW, 45],
  R2: [DOUBLE, 45],
  B: [ARROW, 180],
  J: ['M-28 24C-28-36 24-36 24 20M10 8L24 24L38 8M-8 26h12'],
  T: ['M8-32L-16 4H2L-8 32L18-6H0z'],
  M: ['M0-34L11-14V14L22 28H-22L-11 14V-14z'],
  C: ['M-17-22H17V32H-17zM-6-31H6M0-4V14M-8 5H8'],
  '+': ['M-34 0H-4M-19-15V15M10-14L22-24V24'],
  '-': ['M-32 0H-6M10-14L22-24V24'],
  _: [''],
};

/** A lesson's blank tile has no sign. @param {string} tile */
export function tileSign(tile) {
  const [d, degrees = 0] = SIGNS[tile] ?? [''];
  return svg(
    'svg',
    { class: 'sign', viewBox: '-50 -50 100 100', role: 'img', 'aria-label': tile },
    svg('path', { d, transform: `rotate(${degrees})` }),
  );
}

/** @param {string} tile */
export const tilePath = (tile) => SIGNS[tile][0];

/** @param {string[]} program @param {number} running @param {number[]} lost */
export const programRow = (program, running = -1, lost = []) =>
  html(
    'ol',
    { class: 'program' },
    program.map((tile, slot) =>
      html(
        'li',
        {
          class: classes(slot === running && 'running', lost.includes(slot) && 'lost'),
          'data-tile': tile,
        },
        tileSign(tile),
      ),
    ),
  );

/** A car's number tells it apart, whatever the colours. @param {number} index */
export const carPiece = (index) =>
  svg(
    'g',
    { class: `car color-${index}` },
    svg('path', { class: 'wheels', d: 'M-30-26v14M30-26v14M-30 16v16M30 16v16' }),
    svg('rect', { x: -27, y: -43, width: 54, height: 86, rx: 19 }),
    svg('path', { class: 'window', d: 'M-17-12l3-15h28l3 15z' }),
    svg('text', { y: 15 }, index + 1),
  );
