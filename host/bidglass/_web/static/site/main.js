// The site's start: the same page, with its engine in a worker and its files in the browser.

import { button, sentence, tell } from '../controls.js';
import { fill, html } from '../dom.js';
import { greet, open } from '../main.js';
import { inBrowser, inTab } from '../storage.js';
import { inEnglish, t } from '../texts.js';
import { startEngine } from './engine.js';
import { keepUpToDate } from './updates.js';
import { YourData } from './your_data.js';

// Two copies of the site on one host keep apart.
const NAME = `bidglass ${new URL('../../', import.meta.url).pathname}`;
const SHARE_OF_THE_DOWNLOAD = 0.8; // of the bar; Python's start is the rest

/** In place of the page. @param {string} text @param {string} answer */
function halt(text, answer) {
  const reload = button(answer, () => location.reload(), { id: 'reload', class: 'main' });
  const icon = html('img', { src: 'static/icon.svg', alt: 'Bidglass' });
  fill(
    document.body,
    html('div', { class: 'loading stack' }, icon, html('p', { role: 'alert' }, text), reload),
  );
}

export async function start() {
  inBrowser.prefix = inTab.prefix = `${NAME} `;
  const [bar, notice] = [
    document.querySelector('progress'),
    html('div', { class: 'notice', role: 'status', id: 'storage' }),
  ];
  const tabs = new BroadcastChannel(NAME);
  let [size, isStored, isHalted] = [Infinity, true, false];
  /** @type {(value?: unknown) => void} */
  let onReady = () => {};
  const ready = new Promise((resolve) => {
    onReady = resolve;
  });

  const isAllStored = () => isStored && inBrowser.isWhole;
  const warn = () =>
    fill(
      notice,
      (!isAllStored() && [
        t(
          'This browser’s storage is refused or full. You can play on, but what is new is lost when you leave.',
        ),
        html('a', { href: '#club', class: 'manual' }, t('Export')),
      ]) ||
        [],
    );
  /** @param {() => string[]} words they wait for the language */
  const end = async (words) => {
    if (isHalted) return;
    isHalted = true;
    stopEngine();
    await greeting.catch(() => {});
    const [text, answer] = words();
    halt(text, answer);
  };
  const giveWay = () => end(() => [t('Bidglass is now open in another tab.'), t('Go on here')]);

  const greeting = greet();
  const stopEngine = startEngine(NAME, {
    loaded: (bytes) => bar && Object.assign(bar, { value: (SHARE_OF_THE_DOWNLOAD * bytes) / size }),
    isStored(is) {
      isStored = is;
      onReady();
      warn();
    },
    warning: (text) => ready.then(() => tell(inEnglish(text), true)),
    displaced: giveWay,
    failure(reason) {
      const usual = () =>
        t('Bidglass could not go on. Check the network, and that this browser is up to date.');
      end(() => [reason ? sentence(inEnglish(reason)) : usual(), t('Reload')]);
      keepUpToDate(() => true).catch(() => {});
    },
  });
  const hello = await greeting;
  size = hello.bytes ?? size;
  await ready;
  if (isHalted) return;
  tabs.postMessage('mine');
  tabs.onmessage = () => isAllStored() && giveWay(); // otherwise this tab has the only copy
  inBrowser.addEventListener('refused', warn);
  warn();
  const table = await open(hello, { club: new YourData(), notice });
  // Otherwise a browser that is short of room may clear it all.
  addEventListener('pointerup', () => navigator.storage?.persist?.().catch(() => {}), {
    once: true,
  });
  addEventListener('beforeunload', (event) => isStored || isHalted || event.preventDefault());
  if (!table.state.source)
    await new Promise((resolve) => table.addEventListener('news', resolve, { once: true }));
  const isInAGame = () => table.state.laptopGame === 'open' && !!table.state.scene;
  keepUpToDate(() => isAllStored() && !isInAGame() && !isHalted).catch(() => {});
}
