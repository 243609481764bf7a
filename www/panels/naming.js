// Asks for a name: a draft's or a file's.

import { element, showDialog } from '../dom.js';

/**
 * @param {{ label: string, verb: string, value?: string, placeholder?: string }} words
 * @param {(name: string) => unknown} use Gets it once the form's dialog has closed.
 * @param {(name: string) => string} objection Empty if the name will do.
 */
export function nameForm({ label, verb, value = '', placeholder = '' }, use, objection) {
  const input = element('input', {
    value,
    placeholder,
    required: true,
    pattern: '.*\\S.*',
    autocapitalize: 'off',
    autofocus: true,
  });
  input.oninput = () => input.setCustomValidity(objection(input.value.trim()));
  input.onfocus = () => input.select();
  const form = element(
    'form',
    { className: 'row' },
    element('label', { className: 'grow' }, label, input),
    element('button', { className: 'primary' }, verb),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    form.closest('dialog')?.close();
    use(input.value.trim());
  };
  return form;
}

/**
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => unknown} use
 * @param {(name: string) => string} objection
 */
export function askName(title, value, use, objection = () => '') {
  showDialog(title, 'narrow', nameForm({ label: 'New name', verb: 'Rename', value }, use, objection));
}
