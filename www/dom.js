// Builds elements. Strings become text nodes and nothing here parses HTML, so a stranger's text stays text.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], 'style'>>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children.
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @param {string} path Strokes on a grid of 20 by 20. */
export function icon(path) {
  return svg('svg', { viewBox: '0 0 20 20', class: 'icon', 'aria-hidden': 'true' }, svg('path', { d: path }));
}

export const CROSS = 'M5 5l10 10M15 5L5 15';
export const PENCIL = 'M4 16l1-4 8-8 3 3-8 8zM11.5 5.5l3 3';

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, className = '') {
  return element('button', { type: 'button', className, onclick }, label);
}

/**
 * @param {string} label What a screen reader says, and the tooltip.
 * @param {string} path
 * @param {() => unknown} onclick
 */
export function iconButton(label, path, onclick) {
  return element(
    'button',
    { type: 'button', className: 'bare', ariaLabel: label, title: label, onclick },
    icon(path),
  );
}

/**
 * An element that index.html has.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const node = document.getElementById(id);
  if (!(node instanceof type)) throw new Error(`the page has no #${id}`);
  return node;
}

/**
 * Text in which `backticks` mark code, as in the engine's messages.
 * @param {string} text
 */
export function withCode(text) {
  return text.split('`').map((part, index) => (index % 2 ? element('code', {}, part) : part));
}

/**
 * Shows a modal dialog, which is removed when it closes. It takes the place of one with the same title, since a button can
 * be pressed again while its dialog loads.
 * @param {string} title
 * @param {string} className
 * @param {Child[]} children
 */
export function showDialog(title, className, ...children) {
  for (const open of document.querySelectorAll('dialog')) if (open.ariaLabel === title) open.close();
  const close = iconButton('Close', CROSS, () => dialog.close());
  const heading = element('div', { className: 'heading' }, element('h2', {}, title), close);
  const body = element('div', { className: 'body' }, ...children);
  const dialog = element('dialog', { className, ariaLabel: title }, heading, body);
  dialog.onclose = () => dialog.remove();
  // It returns nothing, since `false` would cancel the press, and with it focusing and selecting.
  dialog.onpointerdown = (event) => {
    if (event.target === dialog) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {HTMLElement} opener
 * @param {HTMLElement} menu
 */
export function placeUnder(opener, menu) {
  const { left, bottom } = opener.getBoundingClientRect();
  menu.style.setProperty('--left', `${left}px`);
  menu.style.setProperty('--top', `${bottom}px`);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
