// Has an engine of its own read a scene, and search for what is wrong with a picture of it.

import { applyChanges, instantiate } from './instance.js';

/** @import { DiagnoserReply, DiagnoserRequest } from '../engine/protocol.js' */

const MOST_MEMORY_MIB = 4096;

/** @param {DiagnoserReply} reply */
const post = (reply) => postMessage(reply);

/** @param {DiagnoserRequest} request */
async function diagnose({ shared, module, changes, order, bytes }) {
  const { bindings } = await instantiate(shared, MOST_MEMORY_MIB, module);
  const [engine, view] = [new bindings.Engine(), new bindings.View()];
  applyChanges(engine, changes);
  view.prepare(engine, order, () => {});
  post({ report: view.diagnose(bytes, (done) => post({ done })) });
}

onmessage = ({ data }) => diagnose(data).catch((fault) => post({ fault: String(fault) }));
