// The season: everybody's points after each match. A line is known by the name at its end.

import { svg, upTo } from './dom.js';
import { nameOf, t } from './texts.js';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [760, 400, 44, 200, 16, 54];
const LABEL_HEIGHT = 22;
const LONGEST_NAME = 12;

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

/** @param {import('./types.js').Season} season */
export function chart({ lines, standings, matches }) {
  const [low, high] = [Math.min(0, ...lines.flat()), Math.max(1, ...lines.flat())];
  /** @param {number} played */
  const x = (played) => LEFT + (played / matches.length) * (WIDTH - LEFT - RIGHT);
  /** @param {number} points */
  const y = (points) => HEIGHT - BOTTOM - ((points - low) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const ends = lines.map((line) => y(line[line.length - 1]));
  const labels = spread(ends);
  const end = x(matches.length);
  return svg(
    'svg',
    {
      class: 'chart',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: 'img',
      'aria-label': t('Points over the season'),
    },
    ticks(low, high, 5).flatMap((points) => [
      svg('path', { class: 'grid', d: `M${LEFT} ${y(points)}H${end}` }),
      svg('text', { class: 'left', x: LEFT - 10, y: y(points) }, points),
    ]),
    ticks(0, matches.length, 8).map((played) =>
      svg('text', { x: x(played), y: HEIGHT - 36 }, played),
    ),
    svg('text', { x: (LEFT + end) / 2, y: HEIGHT - 12 }, t('Matches played')),
    lines.map((line, index) => {
      const name = [...nameOf(standings[index])];
      const label = name.length > LONGEST_NAME ? [...name.slice(0, LONGEST_NAME - 1), '…'] : name;
      return svg(
        'g',
        { class: `line line-${index}` },
        svg('polyline', {
          points: [0, ...line].map((points, played) => [x(played), y(points)]).join(' '),
        }),
        svg('path', { d: `M${end} ${ends[index]}L${end + 16} ${labels[index]}` }),
        svg('text', { x: end + 20, y: labels[index] }, label.join('')),
      );
    }),
  );
}
