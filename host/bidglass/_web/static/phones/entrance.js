// The way in at the phones' door: the key from the QR code's link, or else a field for it.

import { post } from '../carrier.js';
import { fill, html } from '../dom.js';
import { tableIsLost } from '../refusals.js';
import { t } from '../texts.js';

const TOO_MANY = 429;

/** @param {string} key */
const enter = (key) => post('enter', { body: JSON.stringify({ key }) });

/** The key leaves the address at once, so that it is in no bookmark. */
export async function enterByLink() {
  const [page, key] = location.hash.slice(1).split('/');
  if (page !== 'key') return;
  history.replaceState(null, '', '/');
  await enter(key ?? '').catch(() => {});
}

/** The page loads again once the key is right. */
export function askForKey() {
  const input = html('input', {
    id: 'key',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    maxlength: 12,
  });
  const trouble = html('p', { role: 'alert' });
  /** @param {{status?: number}} error */
  const explain = ({ status }) => {
    if (!status) return tableIsLost();
    return status === TOO_MANY
      ? t('Too many wrong keys. Wait a minute, and try again.')
      : t('That is not the key. The host sees it under “Invite”.');
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    enter(input.value).then(
      () => location.reload(),
      (error) => fill(trouble, explain(error)),
    );
  };
  const form = html(
    'form',
    { class: 'stack', onsubmit },
    html('img', { src: 'static/icon.svg', alt: 'Bidglass' }),
    html('h1', {}, 'Bidglass'),
    html('label', { for: 'key' }, t('Type the table’s key')),
    input,
    html('button', { class: 'main' }, t('Join')),
    trouble,
  );
  fill(document.body, html('main', { class: 'entrance' }, form));
  input.focus();
}
