// Runs bytecode.py in Pyodide. The arguments are Pyodide's folder, the site's, and each package's.

const { readFileSync } = require('node:fs');
const { basename, join } = require('node:path');

const [pyodide, site, ...packages] = process.argv.slice(2);

require(pyodide)
  .loadPyodide({ env: { PYTHONHASHSEED: '0' } })
  .then((python) => {
    python.mountNodeFS('/site', site);
    for (const folder of packages) python.mountNodeFS(`/packages/${basename(folder)}`, folder);
    python.runPython(`${readFileSync(join(__dirname, 'bytecode.py'), 'utf8')}\npack()`);
  });
