// Totals after each match. A line is known by the whole name at its end.

import { svg, upTo } from '../dom.js';
import { t } from '../texts.js';

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [760, 400, 64, 16, 54];
const LABEL_HEIGHT = 22;
const [LETTER_WIDTH, LABEL_GAP] = [12.5, 26];

/** About `count` round numbers. @param {number} low @param {number} high @param {number} count */
function ticks(low, high, count) {
  const rough = Math.max((high - low) / count, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return upTo(Math.floor(high / step) - first + 1).map((index) => (first + index) * step);
}

/** Moves labels apart, and keeps their order. @param {number[]} wanted */
function spread(wanted) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  order.forEach((line, rank) => {
    const lowest = HEIGHT - BOTTOM - (order.length - 1 - rank) * LABEL_HEIGHT;
    const highest = rank ? placed[order[rank - 1]] + LABEL_HEIGHT : TOP;
    placed[line] = Math.max(Math.min(wanted[line], lowest), highest);
  });
  return placed;
}

/** @param {import('./types.js').Chart} chart @param {string} title */
export function chart({ played, lines }, title) {
  const all = lines.flatMap(({ values }) => values);
  const [low, high, count] = [Math.min(0, ...all), Math.max(1, ...all), Math.max(1, ...played)];
  const right = LABEL_GAP + LETTER_WIDTH * Math.max(...lines.map(({ name }) => name.length));
  /** @param {number} matches */
  const x = (matches) => LEFT + (matches / count) * (WIDTH - LEFT - right);
  /** @param {number} points */
  const y = (points) => HEIGHT - BOTTOM - ((points - low) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const ends = lines.map(({ values }) => y(values[values.length - 1]));
  const labels = spread(ends);
  const end = x(count);
  return svg(
    'svg',
    {
      class: 'chart',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: 'img',
      'aria-label': title,
    },
    ticks(low, high, 5).flatMap((points) => [
      svg('path', { class: 'grid', d: `M${LEFT} ${y(points)}H${end}` }),
      svg('text', { class: 'left', x: LEFT - 10, y: y(points) }, points),
    ]),
    ticks(0, count, 6).map((matches) => svg('text', { x: x(matches), y: HEIGHT - 36 }, matches)),
    svg('text', { x: (LEFT + end) / 2, y: HEIGHT - 12 }, t('Matches played')),
    lines.map(({ name, values }, index) =>
      svg(
        'g',
        { class: `line line-${index}` },
        svg('polyline', { points: values.map((value, at) => [x(played[at]), y(value)]).join(' ') }),
        svg('path', { d: `M${end} ${ends[index]}L${end + 16} ${labels[index]}` }),
        svg('text', { x: end + 20, y: labels[index] }, name),
      ),
    ),
  );
}
