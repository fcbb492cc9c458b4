// "More…": corrections, comings and goings, the rules, and an early end.

import { attempt, button, Dialog, question, row, tell } from '../controls.js';
import { html } from '../dom.js';
import { intend } from '../line.js';
import { invitees, MOST_PLAYERS } from '../set_up/people.js';
import { drawsField, handicapField, handicapsForm, rulesForm } from '../set_up/rules.js';
import { nameOf, t } from '../texts.js';
import { act } from './act.js';
import { action } from './actions.js';
import { bidder } from './match_words.js';
import { listed } from './scoreboard.js';

/** @import { Child } from '../dom.js' */
/** @import { Controls, Match, Presets } from '../types.js' */
/** @typedef {() => [Match, Controls]} Latest */

const MOST_POINTS = 99;

/** @param {Dialog} dialog @param {() => Promise<unknown>} save */
const closing = (dialog, save) =>
  row(
    action('save', t('Save'), () => save().then(() => dialog.close()), true),
    action('cancel', t('Cancel'), () => dialog.close()),
  );

/** @param {Latest} latest */
async function correctBid(latest) {
  const [match, { pads }] = latest();
  const bids = match.bids.filter((bid) => pads[bid.player]);
  const labels = bids.map((bid) => t('{name} bids {bid}.', bidder(match, bid)));
  const wrong = await question(t('Correct a bid'), t('Which bid is wrong?'), labels);
  if (wrong === null) return;
  const { player: giver, number } = bids[wrong];
  const takers = listed(match).filter((index) => pads[index] && index !== giver);
  const answers = [...takers.map((index) => nameOf(match.players[index])), t('Nobody')];
  const taker = await question(t('Correct a bid'), t('Who has bid {number}?', { number }), answers);
  if (taker === takers.length) await act('withdraw', { player: giver });
  else if (taker !== null) await act('hand-over', { giver, taker: takers[taker] });
}

/** @param {Latest} latest */
function correctScores(latest) {
  const [dialog, [match]] = [new Dialog(t('Scores')), latest()];
  const scores = match.players.map((player) => player.score);
  /** @param {number} index @param {number} step @param {string} label */
  const stepper = (index, step, label) => {
    const onclick = () => {
      scores[index] = Math.max(-MOST_POINTS, Math.min(scores[index] + step, MOST_POINTS));
      draw();
    };
    return html('button', { type: 'button', 'aria-label': label, onclick }, step < 0 ? '−' : '+');
  };
  const hasChanged = () => scores.some((score, index) => score !== match.players[index].score);
  const draw = () =>
    dialog.update(
      match.players.map((player, index) => {
        const name = nameOf(player);
        return html(
          'div',
          { class: 'setting' },
          html('span', {}, name),
          stepper(index, -1, t('One point less for {name}', { name })),
          html('output', {}, scores[index]),
          stepper(index, 1, t('One point more for {name}', { name })),
        );
      }),
      closing(dialog, async () => hasChanged() && act('scores', { scores })),
    );
  draw();
}

/** Each change holds at once, and can be undone. @param {Latest} latest */
async function changePlayers(latest) {
  /** @type {{regulars: string[]}} */
  const { regulars } = await intend('offers');
  const dialog = new Dialog(t('Players'));
  /** @param {string} name @param {object} details */
  const change = async (name, details) => {
    await act(name, details, t('Somebody must play.'));
    draw();
  };
  const draw = () => {
    const { players } = latest()[0];
    const others = regulars.filter((name) => !players.some((player) => player.name === name));
    const lines = players.map((each, player) =>
      html(
        'div',
        { class: 'setting' },
        html('span', { class: each.isAway && 'away' }, nameOf(each)),
        action(`seat-${player}`, each.isAway ? t('Comes back') : t('Leaves'), () =>
          change(each.isAway ? 'join' : 'leave', { player }),
        ),
      ),
    );
    const handicaps = players.map(
      (each, player) =>
        each.seat &&
        !each.isAway &&
        handicapField(`handicap-${player}`, nameOf(each), each.handicap, (moves) =>
          change('handicap', { player, moves }),
        ),
    );
    dialog.update(
      html('div', { class: 'stack' }, lines),
      handicapsForm(handicaps),
      invitees(others, (name) => change('join', { name }), draw, {
        isFull: listed(latest()[0]).length >= MOST_PLAYERS,
      }),
      row(action('done', t('Done'), () => dialog.close(), true)),
    );
  };
  draw();
}

/** @param {Latest} latest @param {Presets} presets */
function changeRules(latest, presets) {
  const [dialog, [match, controls]] = [new Dialog(t('Rules')), latest()];
  const form = { rules: controls.rules, draws: controls.draws };
  /** @param {Partial<typeof form>} changes */
  const change = (changes) => {
    Object.assign(form, changes);
    draw();
  };
  const save = async () => {
    if (form.draws !== controls.draws) await act('draws', form);
    if (JSON.stringify(form.rules) !== JSON.stringify(controls.rules)) await act('rules', form);
  };
  const draw = () =>
    dialog.update(
      !match.isRefereed && drawsField(form.draws, (draws) => change({ draws })),
      rulesForm(form.rules, presets, { isQuick: !match.isRefereed, isUnderWay: true }, (rules) =>
        change({ rules }),
      ),
      closing(dialog, save),
    );
  draw();
}

/** @param {Latest} latest */
async function end(latest) {
  const answers = [t('It counts'), t('It does not count')];
  const text = t('Does this match count for the club?');
  const answer = latest()[1].hasResult ? await question(t('End the match'), text, answers) : 0;
  if (answer !== null && (await act('end')) && answer) await act('strike');
}

/** What cannot be done now says when it can. @param {Latest} latest @param {Presets} presets @param {() => void} moveRobots */
export function openMenu(latest, presets, moveRobots) {
  const [dialog, [match, { may, pads }]] = [new Dialog(t('The match'), 'match-menu'), latest()];
  const later = t('That can be done before a round’s first bid.');
  /** @param {string} name @param {string} text @param {() => unknown} run @returns {Child} */
  const entry = (name, text, run) => {
    const choose = () => {
      if (!may.includes(name)) return tell(later);
      dialog.close();
      attempt(run);
    };
    return button(text, choose, {
      id: `menu-${name}`,
      'aria-disabled': !may.includes(name) && 'true',
    });
  };
  dialog.show(
    match.bids.some((bid) => pads[bid.player]) &&
      entry('withdraw', t('Correct a bid'), () => correctBid(latest)),
    may.includes('skip') && entry('skip', t('Skip this round'), () => act('skip')),
    entry('scores', t('Scores'), () => correctScores(latest)),
    match.isRefereed && entry('move-robot', t('Move robots'), moveRobots),
    entry('join', t('Players'), () => changePlayers(latest)),
    entry('rules', t('Rules'), () => changeRules(latest, presets)),
    entry('end', t('End the match'), () => end(latest)),
    button(t('Close'), () => dialog.close(), { class: 'main' }),
  );
}
