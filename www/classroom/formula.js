// Typesets TeX as MathML, with Temml. It builds elements and parses no HTML.

import temml from 'temml';

import { element } from '../dom.js';

/** @type {import('temml').Options} */
const OPTIONS = { throwOnError: true, trust: false, wrap: 'tex', maxSize: [10, 100] };

/**
 * A formula that is too long for its line breaks after an operator. One that cannot be read is shown as it was typed.
 * @param {string} tex
 */
export function formula(tex) {
  const holder = element('span', { className: 'formula' });
  try {
    temml.render(asLessonsMeanIt(tex), holder, OPTIONS);
  } catch (problem) {
    const title = problem instanceof Error ? problem.message : '';
    return element('code', { className: 'unreadable', title }, tex);
  }
  // `\ref` and `\label` make these even when the text is not trusted.
  holder.querySelectorAll('[href]').forEach((link) => link.remove());
  holder.querySelectorAll('[id]').forEach((node) => node.removeAttribute('id'));
  return holder;
}

/** @param {string} tex In a lesson, `%` and `#` stand for themselves, and all of the 10 in `x^10` is raised. */
const asLessonsMeanIt = (tex) =>
  tex
    .replace(/\\.|[%#]/g, (sign) => (sign.length > 1 ? sign : `\\${sign}`))
    .replace(/([_^])(\d+(?:\.\d+)?)/g, '$1{$2}');
