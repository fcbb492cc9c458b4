// The club's pages. An address is like #club/handheld/2 for a season, and then /7/3 for a match's round.

import { chart } from './chart.js';
import { fill, html } from './dom.js';
import { matchReplay, raceReplay } from './replay.js';
import { get, post } from './server.js';
import { nameOf, roundTitle, t } from './texts.js';

/** @import { Listed, Season } from './types.js' */

const LATEST = 0;

/** @param {string} text @param {(string | number)[]} place @param {boolean} isCurrent */
const link = (text, place, isCurrent = false) =>
  html('a', { href: `#club/${place.join('/')}`, 'aria-current': isCurrent && 'page' }, text);

/** A request that gets no answer fails with a TypeError. @param {unknown} error */
const reasonOf = (error) =>
  error instanceof TypeError
    ? t('The laptop does not answer. Is “bidglass web” still running?')
    : /** @type {Error} */ (error).message;

/** @param {Listed} match */
function describe(match) {
  const games = { quick: t('Quick game'), referee: t('Refereed match'), race: t('Race') };
  const date = new Date(`${match.date}T12:00`).toLocaleDateString(document.documentElement.lang);
  const parts = [
    games[/** @type {keyof typeof games} */ (match.game)],
    date,
    !match.isFinished && t('unfinished'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {Season} season */
function standings(season) {
  const heads = ['', '', t('Played'), t('Won'), t('Points')];
  const rows = season.standings.map((row) => [
    season.standings.findIndex(({ won, points }) => won === row.won && points === row.points) + 1,
    nameOf(row),
    row.played,
    row.won,
    row.points,
  ]);
  return html(
    'table',
    { class: 'standings' },
    html(
      'thead',
      {},
      html(
        'tr',
        {},
        heads.map((head) => html('th', {}, head)),
      ),
    ),
    html(
      'tbody',
      {},
      rows.map((row) =>
        html(
          'tr',
          {},
          row.map((cell) => html('td', {}, cell)),
        ),
      ),
    ),
  );
}

/** @param {Listed} match @param {(string | number)[]} place @param {number} current */
const roundLinks = (match, place, current = 0) =>
  html(
    'nav',
    { class: 'choices rounds' },
    match.rounds.map((round) =>
      link(`${round}`, [...place, match.number, round], round === current),
    ),
  );

/** @param {Listed} match @param {(string | number)[]} place */
function matchCard(match, place) {
  const hasScores = match.isFinished || match.game !== 'race';
  const ranked = match.players.toSorted((a, b) => b.score - a.score);
  return html(
    'li',
    {},
    html(
      'h3',
      {},
      t('Match {number}', { number: match.number }),
      html('small', {}, describe(match)),
    ),
    html(
      'p',
      {},
      ranked.map((player) =>
        html('span', {}, nameOf(player), hasScores && html('b', {}, player.score)),
      ),
    ),
    match.rounds.length > 0 &&
      html('div', {}, html('small', {}, t('Replay a round:')), roundLinks(match, place)),
  );
}

export class Club {
  node = html('main', { class: 'club' });
  #visit = new AbortController();
  #hello;
  #table;

  /** @param {import('./types.js').Hello} hello @param {{isSimulated: boolean}} table */
  constructor(hello, table) {
    this.#hello = hello;
    this.#table = table;
  }

  leave() {
    this.#visit.abort();
    this.#visit = new AbortController();
  }

  /** @param {string[]} place */
  async show([wanted, season, match, round]) {
    const { signal } = this.#visit;
    this.node.setAttribute('aria-busy', 'true');
    let content;
    try {
      const [source, found] = await this.#season(wanted, Number(season) || LATEST);
      const listed = found.matches.find((each) => each.number === Number(match));
      content = listed
        ? await this.#round([source, found.season], listed, Number(round), signal)
        : this.#overview(source, found);
    } catch (error) {
      content = [html('p', { class: 'notice' }, reasonOf(error))];
    }
    if (signal.aborted) return;
    fill(this.node, content);
    this.node.removeAttribute('aria-busy');
  }

  /**
   * Unless one is asked for, the history of what is being played, or else the other.
   * @param {string | undefined} wanted @param {number} season @returns {Promise<[string, Season]>}
   */
  async #season(wanted, season) {
    const sources = this.#table.isSimulated ? ['simulator', 'handheld'] : ['handheld'];
    const [first, other] = wanted ? [wanted] : sources;
    const found = await get(`club/${first}/${season}`);
    const instead = other && !found.matches.length && (await get(`club/${other}/${season}`));
    return instead?.matches?.length ? [other, instead] : [first, found];
  }

  /** @param {string} source @param {Season} season */
  #overview(source, season) {
    const place = [source, season.season];
    /** @param {number} number */
    const title = (number) => t('Season {number}', { number });
    const names = { handheld: t('Real handheld'), simulator: t('Simulator') };
    const mayFetch = source === 'handheld' && this.#hello.mayPlay && !this.#table.isSimulated;
    return [
      html(
        'div',
        { class: 'facts' },
        html('h1', {}, title(season.season)),
        season.seasons.length > 1 &&
          html(
            'nav',
            { class: 'choices' },
            season.seasons.map((each) => link(`${each}`, [source, each], each === season.season)),
          ),
        this.#hello.hasSimulator &&
          html(
            'nav',
            { class: 'choices' },
            Object.entries(names).map(([each, name]) => link(name, [each], each === source)),
          ),
        mayFetch && this.#fetchButton(source),
      ),
      season.standings.length > 0 &&
        html('div', { class: 'pair summary' }, standings(season), chart(season)),
      season.matches.length
        ? html(
            'ul',
            { class: 'matches' },
            season.matches.toReversed().map((match) => matchCard(match, place)),
          )
        : html('p', {}, t('No match is recorded here yet.')),
    ];
  }

  /** @param {string} source */
  #fetchButton(source) {
    const note = html(
      'small',
      {},
      t('The handheld stops for a moment, and its game then resumes.'),
    );
    const onclick = async () => {
      const { signal } = this.#visit;
      button.disabled = true;
      try {
        await post('fetch');
        if (!signal.aborted) await this.show([source]);
      } catch (error) {
        fill(note, reasonOf(error));
        button.disabled = false;
      }
    };
    const button = html('button', { type: 'button', onclick }, t('Fetch the latest matches'));
    return html('div', { class: 'fetch' }, button, note);
  }

  /** @param {[string, number]} place @param {Listed} match @param {number} number @param {AbortSignal} left */
  async #round(place, match, number, left) {
    const round = await get(`club/${place[0]}/${match.number}/${number}`);
    const secret = () => [
      html('p', {}, t('This round is being played. Its routes show once it is over.')),
    ];
    const replay = { match: matchReplay, race: raceReplay, secret }[
      /** @type {'match'} */ (round.kind)
    ];
    return [
      html(
        'div',
        { class: 'facts' },
        html(
          'nav',
          { class: 'choices' },
          link(`← ${t('Season {number}', { number: place[1] })}`, place),
        ),
        html('h1', {}, `${t('Match {number}', { number: match.number })} · ${roundTitle(number)}`),
        roundLinks(match, place, number),
      ),
      ...(left.aborted ? [] : replay(match, round, left)),
    ];
  }
}
