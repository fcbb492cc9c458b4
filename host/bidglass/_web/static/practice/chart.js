// A person's last tries in training: the level as a line, over the time that each took.

import { html, svg } from '../dom.js';
import { t } from '../texts.js';
import { clockText } from './words.js';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [440, 220, 34, 54, 14, 14];
const FEWEST_COLUMNS = 12;

/** @param {import('./types.js').Result[]} tries @param {number} levels */
export function progressChart(tries, levels) {
  const pitch = (WIDTH - LEFT - RIGHT) / Math.max(tries.length, FEWEST_COLUMNS);
  const longest = 60_000 * Math.ceil(Math.max(1, ...tries.map(({ ms }) => ms)) / 60_000);
  /** @param {number} index */
  const x = (index) => LEFT + pitch * (index + 0.5);
  /** @param {number} share */
  const y = (share) => HEIGHT - BOTTOM - share * (HEIGHT - TOP - BOTTOM);
  const points = tries.map(({ level }, index) => [x(index), y((level ?? 0) / levels)]);
  const told = tries.map(
    ({ level, ms }) => `${t('Level {level}', { level: level ?? 0 })}, ${clockText(ms)}`,
  );
  return html(
    'figure',
    { class: 'progress-chart' },
    svg(
      'svg',
      {
        class: 'chart',
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: 'img',
        'aria-label': told.join('; '),
      },
      [0, 0.5, 1].flatMap((share) => [
        svg('path', { class: 'grid', d: `M${LEFT} ${y(share)}H${WIDTH - RIGHT}` }),
        svg('text', { class: 'left level', x: LEFT - 6, y: y(share) }, share * levels),
        svg(
          'text',
          { class: 'time', x: WIDTH - RIGHT + 6, y: y(share) },
          clockText(share * longest),
        ),
      ]),
      tries.map(({ ms }, index) =>
        svg('path', {
          class: 'bar',
          d: `M${x(index)} ${y(0)}V${y(ms / longest)}`,
          'stroke-width': 0.7 * pitch,
        }),
      ),
      svg('polyline', { points: points.join(' ') }),
      points.map(([cx, cy], index) =>
        svg('circle', { cx, cy, r: 4, class: tries[index].mark === 'perfect' && 'perfect' }),
      ),
    ),
    html(
      'figcaption',
      {},
      html('span', { class: 'level' }, `● ${t('Difficulty')}`),
      ' ',
      html('span', { class: 'time' }, `▮ ${t('Time')}`),
    ),
  );
}
