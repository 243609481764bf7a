// Saves a drawing as an SVG file that looks the same without the page's style sheets, for slides.

import { button, download } from '../dom.js';
import { stem } from '../project/content.js';
import { scene } from '../state.js';

const NAMESPACE = 'http://www.w3.org/2000/svg';
/** The file's width in pixels. */
const WIDTH = 1000;
/** They are written as attributes, which slide programs understand better than CSS. */
const PAINT = [
  'fill',
  'fill-opacity',
  'opacity',
  'paint-order',
  'stop-color',
  'stroke',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-opacity',
  'stroke-width',
  'vector-effect',
];
const LETTERING = [
  'dominant-baseline',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
];

/**
 * @param {string} name What the figure shows, such as `lobe`. The file's name ends in it.
 * @param {() => Element | null} drawing The `<svg>` that is on the page now. It needs a `viewBox`.
 * @param {HTMLCanvasElement} [picture] What lies under the drawing.
 */
export function saveSvgButton(name, drawing, picture) {
  const save = () => {
    const shown = drawing();
    if (shown instanceof SVGSVGElement)
      download(`${stem(scene.now.main)}-${name}.svg`, svgFile(shown, picture));
  };
  return Object.assign(button('Save SVG', save, 'small'), { ariaLabel: `Save SVG of the ${name}` });
}

/**
 * @param {SVGSVGElement} drawing
 * @param {HTMLCanvasElement} [picture]
 */
function svgFile(drawing, picture) {
  // A document without a window loads no image, which the page's policy would forbid.
  const file = document.implementation.createDocument(NAMESPACE, null);
  const copy = file.importNode(drawing, true);
  const copies = copy.querySelectorAll('*');
  drawing.querySelectorAll('*').forEach((node, index) => {
    const style = getComputedStyle(node);
    for (const name of node instanceof SVGTextContentElement ? [...PAINT, ...LETTERING] : PAINT)
      copies[index].setAttribute(name, style.getPropertyValue(name));
    copies[index].removeAttribute('class');
  });

  const { x, y, width, height } = drawing.viewBox.baseVal;
  /** @type {(tag: string, attributes: Record<string, string>) => Element} */
  const layer = (tag, attributes) => {
    const node = file.createElementNS(NAMESPACE, tag);
    for (const [name, value] of Object.entries({ x, y, width, height, ...attributes }))
      node.setAttribute(name, String(value));
    return node;
  };
  if (picture) {
    const image = layer('image', { opacity: getComputedStyle(picture).opacity });
    image.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', picture.toDataURL());
    copy.prepend(image);
  }
  copy.prepend(layer('rect', { fill: colorBehind(drawing) }));
  copy.setAttribute('width', String(WIDTH));
  copy.setAttribute('height', String(Math.round((WIDTH * height) / width)));
  for (const name of ['class', 'aria-hidden']) copy.removeAttribute(name);
  return new XMLSerializer().serializeToString(copy);
}

/**
 * @param {Element} node
 * @returns {string}
 */
function colorBehind(node) {
  const { backgroundColor } = getComputedStyle(node);
  return backgroundColor.startsWith('rgba') && node.parentElement
    ? colorBehind(node.parentElement)
    : backgroundColor;
}
