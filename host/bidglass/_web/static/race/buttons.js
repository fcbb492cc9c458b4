// What the host and each driver may do now in the laptop's race.

import { attempt } from '../controls.js';
import { intend } from '../line.js';
import { act } from '../table/act.js';
import { t } from '../texts.js';
import { openCoach } from './help.js';
import { named, sliding } from './words.js';

/** @import { Live, Race } from '../types.js' */
/** @import { Viewer } from './view.js' */
/** A button is its id, its text, what it does, and whether it is the likeliest. @typedef {[string, string, () => unknown, boolean?]} Offer */

/** @param {Race} race @returns {Offer[]} */
function answers({ question }) {
  /** @param {boolean} isSpent */
  const choose = (isSpent) => () => act('choose', { isSpent });
  const isOfABoost = question?.isOfABoost;
  return [
    ['spend', isOfABoost ? t('Go 2 further') : t('Spend a shield'), choose(true), true],
    ['keep', isOfABoost ? t('Stay here') : t('Lose a battery'), choose(false)],
  ];
}

/** @param {Race} race @param {Live} live */
const awaitsStart = (race, live) => race.nextUp.length > 0 && !(live.countdown || live.isRunning);

/** @param {Race} race @param {number} car @param {string} text @returns {Offer} */
const coach = (race, car, text) => [
  `coach-${car}`,
  text,
  () => attempt(() => openCoach(race, car)),
];

/** @param {Race} race @param {Live} live @param {number} car @returns {Offer[]} */
export function driversOffers(race, live, car) {
  if (race.question?.car === car) return answers(race);
  const isReady = live.ready.includes(car);
  const sayReady = () => act('ready', { car, isReady: !isReady });
  /** @type {Offer[]} */
  const offers = [];
  if (awaitsStart(race, live) && race.nextUp.includes(car))
    offers.push(
      isReady ? ['not-ready', t('Not ready'), sayReady] : ['ready', t('Ready'), sayReady, true],
    );
  if (live.coached.includes(car) && !live.countdown) offers.push(coach(race, car, t('Coach')));
  return offers;
}

/** Once nobody else slides. @param {Race} race @param {Live} live @param {Viewer} viewer @returns {Offer[]} */
function goingOnWithout(race, live, { phoneOf }) {
  /** @param {number} car */
  const isAway = (car) => phoneOf(race.cars[car])?.isAway ?? live.together.includes(car);
  const timed = sliding(race);
  return timed.every(isAway)
    ? timed.map((car) => [
        `without-${car}`,
        t('Go on without {name}', named(race, car)),
        () => act('done', { car }),
        true,
      ])
    : [];
}

/** @param {Race} race @param {Live} live @param {Viewer} viewer @returns {Offer[]} */
function starting(race, live, { phoneOf }) {
  const isPaused = sliding(race).length > 0;
  const text = live.needsHost ? (isPaused ? t('Resume') : t('Start')) : t('Start without waiting');
  /** @type {Offer[]} */
  const offers = [['count-down', text, () => act('count-down'), live.needsHost]];
  for (const car of race.nextUp) {
    const phone = phoneOf(race.cars[car]);
    if (!phone?.isAway || live.together.includes(car)) continue;
    const free = () => attempt(() => intend('free-seat', { phone: phone.id }));
    offers.push([`here-${car}`, t('{name} plays here', named(race, car)), free]);
  }
  return offers;
}

/** @param {Race} race @param {Live} live @param {Viewer} viewer @returns {Offer[]} */
export function hostsOffers(race, live, viewer) {
  if (race.question) return answers(race);
  if (race.phase === 'driving') return [['hurry', t('Skip'), () => act('hurry')]];
  const offers = goingOnWithout(race, live, viewer);
  if (live.isRunning) offers.push(['pause', t('Pause'), () => act('pause')]);
  if (awaitsStart(race, live)) offers.push(...starting(race, live, viewer));
  if (race.phase === 'over') offers.push(['rematch', t('Rematch'), () => act('rematch'), true]);
  const phoneless = live.coached.filter((car) => !viewer.phoneOf(race.cars[car]));
  for (const car of live.countdown ? [] : phoneless)
    offers.push(coach(race, car, t('Coach: {name}', named(race, car))));
  return offers;
}
