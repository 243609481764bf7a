// Loads one of the two wasm modules into this worker.

/** @import { Bindings, Engine } from './bindings.js' */
/** @import { FileChange } from '../engine/protocol.js' */

const PAGES_PER_MIB = 16;
/** Holds the module's stack and constants. */
const INITIAL_MIB = 16;

/** @param {boolean} shared */
const folder = (shared) => new URL(shared ? 'wasm/shared/' : 'wasm/unshared/', import.meta.url);

/** @param {boolean} shared */
async function compile(shared) {
  const response = await fetch(new URL('chalklight_bg.wasm', folder(shared)));
  if (!response.ok) throw new Error('its files could not be loaded');
  // Compiling while it downloads needs a type that not every host sends.
  if (response.headers.get('Content-Type') === 'application/wasm')
    return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {boolean} shared
 * @param {number} mostMiB
 * @param {WebAssembly.Module | Promise<WebAssembly.Module>} [compiled] Another worker's, which saves compiling it again.
 */
export async function instantiate(shared, mostMiB, compiled = compile(shared)) {
  const glue = /** @type {Promise<Bindings>} */ (import(new URL('chalklight.js', folder(shared)).href));
  const [bindings, module] = await Promise.all([glue, compiled]);
  const memory = reserve(shared, mostMiB);
  await bindings.default({ module_or_path: module, memory });
  return { bindings, module, memory };
}

/**
 * Phones refuse to reserve much, so ever less is asked for.
 * @param {boolean} shared
 * @param {number} mostMiB
 * @returns {WebAssembly.Memory}
 */
function reserve(shared, mostMiB) {
  try {
    const maximum = Math.floor(mostMiB * PAGES_PER_MIB);
    return new WebAssembly.Memory({ initial: INITIAL_MIB * PAGES_PER_MIB, maximum, shared });
  } catch (refusal) {
    if (mostMiB <= 256) throw refusal;
    return reserve(shared, mostMiB / 2);
  }
}

/**
 * @param {Engine} engine
 * @param {FileChange[]} changes
 */
export function applyChanges(engine, changes) {
  for (const [shelf, path, content] of changes) {
    if (content === undefined) engine.remove(shelf === 'library', path);
    else if (typeof content === 'string') engine.put_text(shelf === 'library', path, content);
    else engine.put_bytes(shelf === 'library', path, content);
  }
}
