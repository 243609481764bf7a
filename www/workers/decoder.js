// Has the engine decode some files, or say which of them it does not read.

import { compile, instantiate } from './instance.js';

/** @import { DecoderRequest } from '../engine/protocol.js' */

/** A byte can become three, and the text is copied once more as its line ends are changed. */
const MEMORY_PER_BYTE = 8;
const LEAST_MIB = 64;

/** @param {DecoderRequest} request */
async function decode({ shared, question, files }) {
  const largest = Math.max(...files.map(([, bytes]) => bytes.length));
  const { bindings } = await instantiate(
    compile(shared),
    shared,
    LEAST_MIB + (MEMORY_PER_BYTE * largest) / 2 ** 20,
  );
  const answers = files.map(([name, bytes]) => [
    name,
    question === 'text' ? bindings.decoded(bytes) : bindings.refusal(name, bytes),
  ]);
  postMessage(answers.filter(([, answer]) => answer !== undefined));
}

onmessage = ({ data }) => decode(data).catch(reportError);
