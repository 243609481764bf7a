// The manual: the pages of docs/, which the build has turned into HTML.

import { element } from '../dom.js';
import { asset } from '../site.js';

/**
 * @typedef {object} Page
 * @property {string} name Its file's, such as `page.md`.
 * @property {string} title
 * @property {string} reader The heading that it is listed under.
 * @property {string} purpose
 * @property {string} html
 */

/** @typedef {{ topic: string, title: string, page: string, text: string }} Section */

const HEADINGS = 'h3, h4, h5, h6';

/** @type {Promise<Page[]> | undefined} */
let loading;

export function manualPages() {
  loading ??= fetch(asset('manual/pages.json'))
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
      throw new Error('Cannot fetch the manual. Check the network.');
    });
  return loading;
}

/** @param {Page} page The site's own, so its HTML is trusted. */
const bodyOf = ({ html }) => new DOMParser().parseFromString(html, 'text/html').body;

/** @param {Element} heading What follows the `#` in a link to it, as GitHub has it. */
const anchorOf = (heading) =>
  (heading.textContent ?? '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/**
 * @param {Page} page
 * @returns {Section[]}
 */
export function sectionsOf(page) {
  /** @type {Section[]} */
  const sections = [];
  for (const node of bodyOf(page).children) {
    const [text, last] = [node.textContent ?? '', sections.at(-1)];
    if (node.matches(HEADINGS))
      sections.push({ topic: `${page.name}#${anchorOf(node)}`, title: text, page: page.title, text: '' });
    else if (last) last.text += ` ${text}`;
  }
  return sections;
}

/**
 * @param {Page} page
 * @param {(topic: string, ...children: Node[]) => HTMLElement} link Makes a link within the help.
 */
export function manualPage(page, link) {
  const body = bodyOf(page);
  for (const image of body.querySelectorAll('img'))
    image.src = asset(`manual/${image.getAttribute('src')}`).href;
  for (const anchor of body.querySelectorAll('a')) {
    const target = anchor.getAttribute('href') ?? '';
    if (target.startsWith('#')) anchor.replaceWith(link(page.name + target, ...anchor.childNodes));
    else if (/^[\w-]+\.md/.test(target)) anchor.replaceWith(link(target, ...anchor.childNodes));
    else if (target.startsWith('https:')) Object.assign(anchor, { target: '_blank', rel: 'noopener' });
    else anchor.replaceWith(...anchor.childNodes);
  }
  for (const wide of body.querySelectorAll('table, pre')) {
    const ariaLabel = wide.matches('table') ? 'Table' : 'Code';
    const scroller = element('div', { className: 'scroller', tabIndex: 0, role: 'group', ariaLabel });
    wide.replaceWith(scroller);
    scroller.append(wide);
  }
  return [...body.children];
}

/**
 * @param {HTMLElement} article
 * @param {string | undefined} anchor
 */
export const headingIn = (article, anchor) =>
  [...article.querySelectorAll(HEADINGS)].find((heading) => anchorOf(heading) === anchor);
