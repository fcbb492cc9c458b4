// This is no module, so that a browser which cannot read ours still says why it shows nothing.

import(document.currentScript?.dataset.main ?? './main.js')
  .then((main) => main.start())
  .catch((error) => {
    const reason = document.querySelector(error instanceof SyntaxError ? '.too-old' : '.failed');
    document.querySelector('.loading progress')?.remove();
    if (reason) reason.removeAttribute('hidden');
    throw error;
  });
