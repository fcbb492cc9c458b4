// The site's start. Python takes the longest to load, so it begins before the page's own modules.

import { Engine } from './engine.js';

export async function start() {
  // Two copies of the site on one host keep apart.
  const engine = new Engine(`bidglass ${new URL('../../', import.meta.url).pathname}`);
  const bar = document.querySelector('progress');
  engine.onLoaded = (bytes) => bar?.setAttribute('value', `${bytes}`);
  await (await import('./page.js')).openOn(engine);
}
