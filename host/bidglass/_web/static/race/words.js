// What is said of a race: what happens, whom it waits for, and why.

import { nameOf, stock, t, tn } from '../texts.js';

/** @import { Course, Race, Turn } from '../types.js' */
/** @import { Viewer } from './view.js' */

/** @param {Race} race @param {number} car */
export const named = (race, car) => ({ name: nameOf(race.cars[car]) });

/** @param {Race} race @param {number[]} cars */
const listed = (race, cars) => ({ names: cars.map((car) => nameOf(race.cars[car])).join(', ') });

/** @param {Race} race */
export const sliding = (race) => [...race.cars.keys()].filter((car) => race.cars[car].isTimed);

/** Whether only one car is still sliding, and the others have their smileys. @param {Race} race */
const isOneLeft = (race) =>
  race.smileys.length > 0 &&
  race.cars.filter((car) => !car.place).length === race.smileys.length + 1;

/** @param {Race} race @param {Viewer} viewer */
function whileProgramming(race, { own, sand, isHost, phoneOf }) {
  const { live, nextUp, slowest, smileys } = race;
  const timed = sliding(race);
  if (slowest !== null && race.cars[slowest].skips)
    return t('{name} is last, but lies down already', named(race, slowest));
  if (slowest !== null && slowest === own) return t('You are last, and take a hit');
  if (slowest !== null) return t('{name} is last, and takes a hit', named(race, slowest));
  if (live?.countdown)
    return isHost && own !== null ? t('Get set, {name}…', named(race, own)) : t('Get set…');
  if (timed.length && (live ? !live.isRunning : sand === 'paused')) return t('Paused');
  if (timed.length && isOneLeft(race))
    return timed[0] === own
      ? t('You are the last!')
      : t('{name} is the last!', named(race, timed[0]));
  const people = race.cars.filter((car) => !(car.isBot || car.place));
  const isShared = isHost && people.length > 1;
  if (own !== null && timed.includes(own) && !isShared) return t('Slide!');
  if (timed.length === 1 && live && phoneOf(race.cars[timed[0]])?.isAway)
    return t('{name}: the phone is away', named(race, timed[0]));
  if (timed.length === 1) return t('{name} is programming', named(race, timed[0]));
  if (timed.length) return t('Program your cars!');
  if (!nextUp.length) return smileys.length ? t('Off you go!') : t('The bots are thinking');
  if (nextUp.length === 1 && people.length > 1)
    return t('{name} programs next', named(race, nextUp[0]));
  return race.track ? t('Study the track') : t('Get ready');
}

/** @param {Race} race @param {Viewer} viewer */
export function headline(race, viewer) {
  const { question } = race;
  if (question?.isOfABoost) return t('{name}: a shield for 2 more?', named(race, question.car));
  if (question) return t('{name}: a shield or a battery?', named(race, question.car));
  if (race.phase === 'programming') return whileProgramming(race, viewer);
  if (race.phase === 'over') return t('{name} wins!', named(race, race.order[0]));
  if (race.phase === 'standings') return t('{name} leads', named(race, race.order[0]));
  if (race.turn?.isCoachs) return t('The coach’s idea');
  if (race.driver === null) return t('Drive your programs');
  const hasEnded = race.turn?.news?.kind === 'ends';
  const driver = named(race, race.driver);
  return hasEnded ? t('{name} has driven', driver) : t('{name} drives', driver);
}

/** @param {Race} race @param {Viewer} viewer */
function ofAHandheld(race, { sand }) {
  const { phase, nextUp, turn, driver, question } = race;
  if (question) return t('{name} chooses on the handheld.', named(race, question.car));
  if (phase === 'over' || sand === 'running') return '';
  if (phase === 'driving' && driver === null) return t('Report what happens on the handheld.');
  if (phase === 'driving' && turn?.news?.kind !== 'ends')
    return turn ? '' : t('The handheld waits for the tiles of {name}.', named(race, driver ?? 0));
  if (nextUp.length !== 1) return t('The handheld waits for a click.');
  return t('Pass the handheld to {name}. A flick right starts the clock.', named(race, nextUp[0]));
}

/** @param {Race} race @param {Viewer} viewer */
export function advice(race, viewer) {
  const [{ live, nextUp, phase }, { own, isHost }] = [race, viewer];
  if (!live) return ofAHandheld(race, viewer);
  if (race.question && phase === 'programming') return t('Being last costs one or the other.');
  if (phase === 'standings') return t('Each car gets a shield for each car ahead of it.');
  if (phase !== 'programming' || live.countdown || !nextUp.length) return '';
  if (live.isRunning)
    return own !== null && nextUp.includes(own)
      ? ''
      : t('Still sliding: {names}', listed(race, nextUp));
  const unready = nextUp.filter((car) => !live.ready.includes(car));
  const phoneless = race.cars.filter((car) => car.seat && !car.place && !viewer.phoneOf(car));
  if (own !== null && unready.includes(own)) return t('Say when you are ready.');
  if (!live.needsHost) return t('Waiting for {names}', listed(race, unready));
  if (!viewer.phoneOf(race.cars[nextUp[0]]))
    return isHost
      ? t('{name} slides on this screen, once the clock starts.', named(race, nextUp[0]))
      : t('Waiting for {names}', listed(race, nextUp));
  const names = phoneless.map(nameOf).join(', ');
  return isHost
    ? t('No phone yet: {names}. If you start now, they take turns here afterwards.', { names })
    : t('Waiting for the host');
}

/** @param {Race} race @param {Turn} turn */
function remarkOnNews(race, { news, path, meaning }) {
  if (!news) return null;
  /** @type {Record<string, string>} */
  const hits = {
    wall: t('into the wall'),
    block: t('into a block'),
    obstacle: t('over an obstacle'),
    car: t('into a car'),
    missile: t('hit by a missile'),
  };
  const facts = { ...named(race, news.car), cause: hits[news.kind] };
  if (facts.cause && news.detail) return t('{name}: {cause}. A shield pays.', facts);
  if (facts.cause && race.cars[news.car].skips)
    return t('{name}: {cause}. No battery is left!', facts);
  if (facts.cause) return t('{name}: {cause}. A battery is lost.', facts);
  const gain = path[path.length - 1][1] - path[0][1];
  const isOver = path[path.length - 1][1] >= (race.track?.length ?? 0);
  const change = news.detail && `${Number(news.detail) > 0 ? '+' : ''}${news.detail}`;
  /** @type {Record<string, string | undefined>} */
  const remarks = {
    'asks shield': Object.values(hits)[Number(news.detail ?? -1)],
    speeder: t('A speeder: it goes further'),
    carpet: t('Carpet: only one space'),
    puddle: t('A puddle! Now it is slippery'),
    swapped: t('Slippery: left and right swap'),
    boost: t('A shield goes 2 further'),
    tile: change ? `${stock(meaning ?? '')} (${change})` : undefined,
    ends: isOver ? t('Over the line!') : rowsGained(gain),
  };
  return remarks[news.kind];
}

/** @param {number} gain */
export const rowsGained = (gain) => `${gain > 0 ? '+' : ''}${tn('{n} row', '{n} rows', gain)}`;

/** @param {Race} race @param {Turn} turn */
export function remark(race, turn) {
  if (turn.hasCrashed && turn.news?.kind !== 'ends') return t('A crash ends the turn');
  const isLying = turn.news ? turn.news.kind === 'lying' : race.cars[turn.car].skips;
  if (isLying) return t('It lies down, and recharges');
  return remarkOnNews(race, turn) ?? stock(turn.meaning ?? '');
}

/** @param {Course} course */
export const outlook = ({ gain, hits, hasCrashed }) =>
  [
    rowsGained(gain),
    hits.length && tn('{n} hit', '{n} hits', hits.length),
    hasCrashed && t('a crash'),
  ]
    .filter(Boolean)
    .join(', ');
