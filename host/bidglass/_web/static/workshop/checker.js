// What `boards check` would say, as it is drawn.

import { attempt, button, sentence } from '../controls.js';
import { fill, html } from '../dom.js';
import { StoppedError, server } from '../refusals.js';
import { inEnglish, t } from '../texts.js';
import { newsOf } from './requests.js';

/** @import { Draft } from './draft.js' */
/** @import { Findings, Problem } from './types.js' */

const PAUSE_MS = 250;
const MOST_LISTED = 30;

/** @param {Problem} problem */
const worded = ({ text, wording, facts }) =>
  sentence(text ? inEnglish(text) : t(String(wording), facts));

export class Checker {
  node = html('ul', { class: 'problems', 'aria-live': 'polite' });
  /** The badge leads to the list, which may be out of sight. */
  badge = button('', () => this.node.scrollIntoView({ block: 'nearest' }), {
    class: 'badge',
    title: t('Problems'),
    hidden: true,
  });
  #bar = html('progress', { 'aria-label': t('Problems') });
  #working = html('li', { class: 'working', 'aria-live': 'off' }, this.#bar);
  #asking = new AbortController();
  #timer = 0;
  #listed = 0;
  #draft;
  #tell;

  /** @param {Draft<any>} draft @param {(findings: Findings) => void} tell @param {AbortSignal} left */
  constructor(draft, tell, left) {
    this.#draft = draft;
    this.#tell = tell;
    left.addEventListener('abort', () => this.#stop());
    server.addEventListener('back', () => this.soon(), { signal: left });
  }

  soon() {
    this.#stop();
    this.node.ariaBusy = 'true';
    this.#timer = setTimeout(() => attempt(() => this.#check().catch(this.#fail)), PAUSE_MS);
  }

  /** What the last check found no longer holds. @param {Error} error */
  #fail = (error) => {
    if (error instanceof StoppedError) {
      this.#list({ problems: [] });
      fill(this.node, html('li', {}, t('Not checked, as Bidglass has stopped')));
    }
    throw error;
  };

  #stop() {
    clearTimeout(this.#timer);
    this.#asking.abort();
    this.#asking = new AbortController();
  }

  /** The old list stays until the new one is whole or longer, so that nothing flickers. */
  async #check() {
    const { content, origin } = this.#draft;
    /** @type {Findings} */
    let found = { problems: [] };
    for await (const news of newsOf('check', { content, file: origin.file }, this.#asking.signal)) {
      found = { ...found, ...news, problems: [...found.problems, ...news.problems] };
      if (found.problems.length > this.#listed) this.#list(found);
      this.#bar.value = news.share ?? this.#bar.value;
      if (news.share && !this.#working.isConnected) this.node.append(this.#working);
    }
    this.#list(found);
    this.node.removeAttribute('aria-busy');
  }

  /** @param {Findings} found */
  #list(found) {
    this.#listed = found.problems.length;
    const rows = found.problems.slice(0, MOST_LISTED).map((each) => html('li', {}, worded(each)));
    fill(this.node, rows.length ? rows : html('li', { class: 'sound' }, t('No problems found')));
    fill(this.badge, `⚠${found.problems.length}`);
    this.badge.hidden = !rows.length;
    this.#tell(found);
  }
}
