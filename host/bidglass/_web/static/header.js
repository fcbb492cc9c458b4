// The bar above every page.

import { attempt } from './controls.js';
import { classes, html, patch } from './dom.js';
import { intend } from './line.js';
import { invite } from './phones/invitation.js';
import { reader } from './refusals.js';
import { isSoundOn, toggleSound } from './sounds.js';
import { inBrowser, inTab } from './storage.js';
import { speak, t } from './texts.js';

/** @import { Attributes } from './dom.js' */
/** @import { Hello } from './types.js' */

/** @param {string} id @param {string} text @param {() => unknown} onclick @param {Attributes} attributes */
const button = (id, text, onclick, attributes = {}) =>
  html('button', { type: 'button', id, onclick, ...attributes }, text);

const toggleScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export class Header {
  node = html('header');
  #current = '';
  #isOpen = false;
  #isPointing = false;
  #hello;
  #table;
  #onLanguage;

  /** @param {Hello} hello @param {import('./table/table.js').Table} table @param {() => void} onLanguage */
  constructor(hello, table, onLanguage) {
    this.#hello = hello;
    this.#table = table;
    this.#onLanguage = onLanguage;
    addEventListener('keydown', () => {
      this.#isPointing = false;
    });
    addEventListener('pointerdown', ({ target }) => {
      this.#isPointing = true;
      if (this.#isOpen && !(target instanceof Node && this.node.contains(target))) this.#close();
    });
    this.node.addEventListener('click', ({ target }) => {
      const control = target instanceof Element && target.closest('a, button');
      if (!(control instanceof HTMLElement)) return;
      if (this.#isPointing) control.blur(); // so that the keys go on to the game
      if (!['menu', 'sound'].includes(control.id)) this.#close();
    });
  }

  draw(current = this.#current) {
    this.#current = current;
    const { isHost } = this.#hello;
    const { phone } = this.#table;
    const tab = ['new', 'learn'].includes(current) ? 'table' : current;
    /** @param {string} page @param {string} name */
    const link = (page, name) =>
      html('a', { href: `#${page}`, 'aria-current': page === tab && 'page' }, name);
    const toggleMenu = () => {
      this.#isOpen = !this.#isOpen;
      this.draw();
    };
    this.node.className = classes(this.#isOpen && 'open');
    patch(
      this.node,
      html('img', { src: 'static/icon.svg', alt: 'Bidglass' }),
      html(
        'nav',
        { class: 'choices' },
        link('table', t('Table')),
        link('practice', t('Practice')),
        link('club', reader.isOnTheSite ? t('Your data') : t('Club')),
        isHost ? link('workshop', t('Workshop')) : link('seat', phone?.name || t('Play')),
      ),
      button('menu', '☰', toggleMenu, {
        'aria-label': t('Menu'),
        'aria-expanded': `${this.#isOpen}`,
      }),
      html(
        'div',
        { class: 'menu' },
        html(
          'div',
          { class: 'games' },
          isHost && this.#games(),
          button('invite', t('Invite'), () => attempt(() => invite(this.#table, isHost))),
        ),
        html(
          'div',
          { class: 'tools' },
          document.fullscreenEnabled && button('screen', t('Full screen'), toggleScreen),
          button('sound', isSoundOn() ? t('Sound on') : t('Sound off'), () => {
            toggleSound();
            this.draw();
          }),
          this.#languages(),
        ),
      ),
    );
  }

  #close() {
    this.#isOpen = false;
    this.draw();
  }

  /** The buttons that lead to the games which are not in sight. */
  #games() {
    const { source, link, laptopGame } = this.#table.state;
    const inSight = this.#current === 'new' ? '' : source;
    /** @param {string} wanted @param {string} name */
    const offer = (wanted, name, isMain = false) => {
      const show = async () => {
        await intend('show', { source: wanted });
        location.hash = '#table';
      };
      const attributes = { class: isMain && 'main' };
      return wanted !== inSight && button(wanted, name, () => attempt(show), attributes);
    };
    const hasMatch = laptopGame === 'open' || (laptopGame && this.#current === 'new');
    return [
      !['none', 'pulled', 'gone'].includes(link) &&
        offer('handheld', t('Follow the handheld'), true),
      hasMatch && offer('laptop', laptopGame === 'open' ? t('Back to the match') : t('Last match')),
      this.#current !== 'new' && html('a', { id: 'new-game', href: '#new' }, t('New game')),
      this.#hello.hasSimulator && offer('simulator', t('Simulator')),
    ];
  }

  #languages() {
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      const language = target.value;
      for (const store of [inTab, inBrowser]) store.set('language', language);
      speak(language);
      if (this.#isPointing) target.blur();
      this.#table.passLanguageOn(true);
      this.#onLanguage();
    };
    const options = Object.entries(this.#hello.languages).map(([code, name]) =>
      html('option', { value: code, selected: code === document.documentElement.lang }, name),
    );
    return html('select', { id: 'language', 'aria-label': t('Language'), onchange }, options);
  }
}
