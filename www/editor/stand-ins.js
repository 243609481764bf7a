// What takes the editor's place for a file that is not text, or is very long.

import { button, element } from '../dom.js';

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function preview(name, bytes) {
  const image = element('img', { alt: '', src: URL.createObjectURL(new Blob([bytes])) });
  image.onload = () => URL.revokeObjectURL(image.src);
  image.onerror = () => {
    URL.revokeObjectURL(image.src);
    image.remove();
  };
  const caption = `${name} is not text. It has ${bytes.length.toLocaleString('en')} bytes.`;
  return element('figure', {}, image, element('figcaption', {}, caption));
}

/**
 * @param {string} name
 * @param {number} length
 * @param {() => void} show
 */
export function offer(name, length, show) {
  const caption = `${name} has ${Math.round(length / 1e6)} MB of text, which takes a moment to show.`;
  return element('figure', {}, button('Show the text', show), element('figcaption', {}, caption));
}
