// The picture's frame, and the strip of controls above it.

import { byId, element } from '../dom.js';
import { project, session, setSetting } from '../state.js';

const SIZES = ['320x240', '640x480', '800x600', '1280x720', '1024x1024', '1920x1080', '3840x2160'];

export function mountPicture() {
  const sizes = SIZES.map((size) => /** @type {[string, string]} */ ([size, sizeLabel(size)]));
  /** @type {[string, string][]} */
  const qualities = [
    ['off', 'Draft'],
    ['', 'Smooth'],
    ['16', 'Fine'],
  ];
  byId('tools', HTMLElement).prepend(
    preset('Size', 'size', [['', 'Auto'], ...sizes], sizeLabel),
    preset('Quality', 'aa', qualities, (value) => (/^\d+$/.test(value) ? `${value} samples` : value)),
    element('span', { className: 'spacer' }),
  );

  // The frame has the picture's shape, so overlays can be placed on it in percentages.
  const canvas = byId('picture', HTMLCanvasElement);
  const { style } = byId('output', HTMLElement);
  const shape = () => {
    style.setProperty('--aspect', String(canvas.width / canvas.height));
    // Pixels that are large enough to see are shown as the squares that they are.
    canvas.classList.toggle('enlarged', canvas.clientWidth >= 2 * canvas.width);
  };
  new ResizeObserver(shape).observe(canvas);
  new MutationObserver(shape).observe(canvas, { attributeFilter: ['width', 'height'] });

  session.watch(['progress'], ({ progress }) => progress && canvas.classList.add('painted'));
  project.watch(['main'], ({ main }) => {
    canvas.ariaLabel = `The picture of ${main}`;
    document.title = main ? `${main} · Chalklight` : 'Chalklight';
  });
}

/** @param {string} size */
function sizeLabel(size) {
  return size.replace('x', ' × ');
}

/**
 * The usual values of a setting. Any other, from a link or the settings panel, is listed while it is in force.
 * @param {string} label
 * @param {string} name
 * @param {[value: string, label: string][]} options The empty value stands for the default.
 * @param {(value: string) => string} describe
 */
function preset(label, name, options, describe) {
  const select = element('select', { onchange: () => setSetting(name, select.value || undefined) });
  project.watch(['settings'], ({ settings }) => {
    const value = settings[name] ?? '';
    const listed = options.some(([usual]) => usual === value)
      ? options
      : [...options, [value, describe(value)]];
    select.replaceChildren(...listed.map(([word, text]) => new Option(text, word)));
    select.value = value;
  });
  return element('label', { className: 'preset' }, element('span', {}, label), select);
}
