// Files, to and from the user's own device.

import { attempt } from './controls.js';
import { html } from './dom.js';
import { t } from './texts.js';

export const LARGEST_EXPORT_MB = 12;

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split('base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(t('That cannot be read. Choose a text file.')));
    reader.readAsDataURL(blob);
  });
}

/** The file is offered as mere bytes, so that no browser adds an ending to its name. @param {string} base64 */
export const blobOf = (base64) =>
  new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], {
    type: 'application/octet-stream',
  });

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = html('a', { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Blob} file @param {number} size in MB */
export function requireAtMost(file, size) {
  if (file.size > size * 2 ** 20)
    throw new Error(t('That is over {size} MB. Choose a smaller file.', { size }));
}

/** A button that lets the user choose a file. @param {string} id @param {string} label @param {(file: File) => unknown} take */
export function fileButton(id, label, take) {
  const onchange = () => {
    const file = input.files?.[0];
    if (file) attempt(() => take(file)).then(() => Object.assign(input, { value: '' }));
  };
  const input = html('input', { type: 'file', hidden: true, onchange });
  return [html('button', { type: 'button', id, onclick: () => input.click() }, label), input];
}
