// Runs Bidglass's Python in place of the server. As there, a change is stored before the page hears of it.

import { DisplacedError, KeptFiles } from './kept_files.js';

const HOME = '/data';
const STORE_MS = 250;
const ROOT = new URL('../../', import.meta.url).href;

/** @param {string} topic @param {unknown} state */
const tell = (topic, state) => postMessage(JSON.stringify({ topic, state }));

/** Pyodide fetches its own files, and insists on a type that some hosts do not send. */
function watchDownloads() {
  const plainFetch = fetch;
  let loaded = 0;
  self.fetch = async (address) => {
    const response = await plainFetch(address);
    if (!(response.ok && response.body)) throw new Error(`${address}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        loaded += chunk.length;
        tell('loaded', loaded);
        onward.enqueue(chunk);
      },
    });
    const headers = { 'Content-Type': 'application/wasm' };
    return new Response(response.body.pipeThrough(counter), { headers });
  };
}

async function loadPython() {
  watchDownloads();
  // With this, Pyodide would queue Python's turns ahead of the page's messages. Timers are fair.
  Object.assign(self, { MessageChannel: undefined });
  const indexURL = `${ROOT}pyodide/`;
  const ours = fetch(`${ROOT}bidglass.zip`).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ['pyodide.js', 'pyodide.asm.js'].map((name) => import(indexURL + name)),
  );
  const python = await loadPyodide({ indexURL, createPyodideModule });
  python.unpackArchive(await ours, 'zip', {
    extractDir: python.runPython('import site; site.getsitepackages()[0]'),
  });
  return python;
}

/** Fills the working folder, and returns what stores its changes. @param {any} FS Pyodide's files @param {KeptFiles} kept */
async function mount(FS, kept) {
  FS.mkdir(HOME);
  FS.chdir(HOME);
  for (const [path, content] of await kept.claim().catch(() => [])) {
    FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ''));
    FS.writeFile(path, content);
  }
  let isStored = kept.isOwner;
  tell('isStored', isStored);
  /** @type {Set<string>} */
  const changed = new Set();
  /** @param {unknown[]} paths */
  const note = (...paths) => {
    for (const path of paths)
      if (`${path}`.startsWith(`${HOME}/`)) changed.add(`${path}`.slice(HOME.length + 1));
  };
  Object.assign(FS.trackingDelegate, { onWriteToFile: note, onMovePath: note, onDeletePath: note });
  /** @param {string} path @returns {[string, Uint8Array | null]} */
  const stateOf = (path) => [path, FS.analyzePath(path).exists ? FS.readFile(path) : null];
  return async () => {
    const paths = [...changed];
    if (!paths.length) return;
    changed.clear();
    let isStoredNow = false;
    try {
      await kept.write(paths.map(stateOf));
      isStoredNow = true;
    } catch (error) {
      // A tab that has the only copy of something plays on, so that it can be exported.
      if (error instanceof DisplacedError && isStored) throw error;
      for (const path of paths) changed.add(path); // for the next try
    }
    if (isStoredNow !== isStored) tell('isStored', isStoredNow);
    isStored = isStoredNow;
  };
}

/** @param {unknown} error */
function stop(error) {
  if (error instanceof DisplacedError) return tell('displaced', null);
  console.error(error);
  tell('failure', null);
}

/** @param {string} name of its storage */
async function start(name) {
  const python = await loadPython();
  const { Tab } = python.pyimport('bidglass._site.tab');
  const store = await mount(python.FS, new KeptFiles(name));
  let posted = Promise.resolve();
  /** @param {string | null} text */
  const post = (text) => {
    posted = posted.then(store).then(() => (text ? postMessage(text) : undefined));
    posted.catch(stop);
  };
  const tab = Tab(post);
  Object.assign(self, { python }); // for the browser's console
  self.onmessage = ({ data: [method, ...details] }) =>
    Promise.resolve(tab[method](...details)).catch(stop);
  setInterval(() => post(null), STORE_MS); // the sand is saved with no word to the page
  await tab.open();
}

self.onunhandledrejection = ({ reason }) => stop(reason);
start(self.name).catch(stop);
