// Has the engine decode some files, or say which of them it does not read.

import { instantiate } from './instance.js';

/** @import { Bindings } from './bindings.js' */
/** @import { DecoderRequest } from '../engine/protocol.js' */

/** A byte can become three, and the text is copied once more as its line ends are changed. */
const MOST_MIB = 2048;

/**
 * @param {Bindings} bindings
 * @param {DecoderRequest} request
 */
function answer(bindings, { question, files }) {
  const answers = files.map(([name, bytes]) => [
    name,
    question === 'refusal'
      ? bindings.refusal(name, bytes)
      : bindings[question === 'text' ? 'decoded' : 'picture'](bytes),
  ]);
  postMessage(answers.filter(([, answer]) => answer !== undefined));
}

onmessage = ({ data: { shared, module } }) => {
  const instance = instantiate(shared, MOST_MIB, module);
  onmessage = ({ data }) => instance.then(({ bindings }) => answer(bindings, data)).catch(reportError);
};
