// Stands in for the functions that xtask/src/deferral.rs cuts out of the engine, and loads them when one is
// first called. The caller is wasm and cannot wait for a promise, but a worker may block.

/** @param {() => WebAssembly.Exports} main The engine's exports, once it has started. */
export function deferred(main) {
  /** @type {Record<string, Function> | undefined} */
  let functions;
  const load = () => {
    const request = new XMLHttpRequest();
    request.open('GET', new URL('deferred.wasm', import.meta.url), false);
    request.responseType = 'arraybuffer';
    request.send();
    if (request.status !== 200) throw new Error('a part of the tracer could not be fetched');
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(request.response), { main: main() });
    return /** @type {Record<string, Function>} */ (exports);
  };
  /** @type {(_: object, name: string) => Function} */
  const get =
    (_, name) =>
    (/** @type {unknown[]} */ ...values) =>
      (functions ??= load())[name](...values);
  return new Proxy({}, { get });
}
