// The page on the site, and what it says when storage fails or another tab takes over.

import { button, sentence, tell } from '../controls.js';
import { fill, html } from '../dom.js';
import { greet, open } from '../main.js';
import { inBrowser, inTab } from '../storage.js';
import { inEnglish, t } from '../texts.js';
import { keepUpToDate } from './updates.js';
import { YourData } from './your_data.js';

/** @import { Engine } from './engine.js' */

const notice = html('div', { class: 'notice', role: 'status', id: 'storage' });
let areFilesStored = true;
const isAllStored = () => areFilesStored && inBrowser.isWhole;

function drawNotice() {
  if (isAllStored()) return fill(notice);
  fill(
    notice,
    t(
      'This browser’s storage is refused or full. You can play on, but what is new is lost when you leave.',
    ),
    html('a', { href: '#club', class: 'manual' }, t('Export')),
  );
}

/** Shows a message in place of the page. @param {Engine} engine @param {string} text @param {string} answer */
function halt(engine, text, answer) {
  engine.stop();
  const parts = [
    html('img', { src: 'static/icon.svg', alt: 'Bidglass' }),
    html('p', { role: 'alert' }, text),
    button(answer, () => location.reload(), { id: 'reload', class: 'main' }),
  ];
  fill(document.body, html('div', { class: 'loading stack' }, parts));
  addEventListener('hashchange', () => location.reload());
}

/** @param {Engine} engine @param {string | null} reason */
function fail(engine, reason) {
  const usual = t(
    'Bidglass could not go on. Check the network, and that this browser is up to date.',
  );
  halt(engine, reason ? sentence(inEnglish(reason)) : usual, t('Reload'));
  keepUpToDate(() => true); // a later version may mend it
}

/** @param {Engine} engine */
const giveWay = (engine) =>
  halt(engine, t('Bidglass is now open in another tab.'), t('Go on here'));

/** Resolves once the worker has read its files. @param {Engine} engine @param {string[]} warnings */
const started = (engine, warnings) =>
  new Promise((resolve) =>
    engine.listen({
      isStored(is) {
        areFilesStored = is;
        drawNotice();
      },
      warning: (text) => warnings.push(inEnglish(text)),
      ready: resolve,
      displaced: () => giveWay(engine),
      failure: (reason) => fail(engine, reason),
    }),
  );

/** @param {Engine} engine */
export async function openOn(engine) {
  inBrowser.prefix = inTab.prefix = `${engine.name} `;
  inBrowser.addEventListener('refused', drawNotice);
  /** @type {string[]} */
  const warnings = [];
  const hello = await greet();
  await started(engine, warnings);
  const table = await open(hello, { club: new YourData(), notice });
  const isInAGame = () => table.state.laptopGame === 'open' && !!table.state.scene;
  keepUpToDate(() => isAllStored() && !isInAGame() && !engine.isStopped);
  if (warnings.length) tell(warnings.join('\n'), true);
  const tabs = new BroadcastChannel(engine.name);
  tabs.postMessage('mine');
  tabs.onmessage = () => isAllStored() && giveWay(engine); // otherwise this has the only copy
  addEventListener('beforeunload', (event) => areFilesStored || event.preventDefault());
  // Otherwise a browser that is short of room may clear it all.
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  addEventListener('pointerup', persist, { once: true });
}
