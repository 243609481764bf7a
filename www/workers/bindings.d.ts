// What `src/web` exports.

import type { Abilities, Message, Order, Outcome, Progress, Tiles } from '../engine/protocol.js';

export interface Bindings {
  default(options: { module_or_path: WebAssembly.Module; memory: WebAssembly.Memory }): Promise<unknown>;
  Engine: new () => Engine;
  View: new () => View;
  abilities(): Omit<Abilities, 'shared' | 'module'>;
  decoded(bytes: Uint8Array): string;
  picture(bytes: Uint8Array): [width: number, rgba: Uint8Array<ArrayBuffer>] | string;
  refusal(name: string, bytes: Uint8Array): string | undefined;
  /** With shared memory only. */
  initThreadPool(threads: number): Promise<void>;
  /** With shared memory only. */
  report_traps(channel: string): void;
}

export interface Engine {
  put_text(in_library: boolean, path: string, text: string): void;
  put_bytes(in_library: boolean, path: string, bytes: Uint8Array): void;
  remove(in_library: boolean, path: string): void;
}

export interface View {
  prepare(engine: Engine, order: Order, on_begin: (address: number) => void): Outcome;
  stop(): void;
  /** With shared memory only. */
  spawn(): void;
  claim(count: number): Uint32Array;
  release(tasks: Uint32Array): void;
  trace_here(): boolean;
  trace(tasks: Uint32Array): Uint8Array[];
  add(patch: Uint8Array, tracer: number): void;
  is_finished(): boolean;
  take_tiles(): Tiles;
  progress(): Omit<Progress, 'seconds'>;
  light(): Float32Array | undefined;
  exr(): Uint8Array | undefined;
  written(name: string): Uint8Array | undefined;
  notes(): Message[];
  diagnose(bytes: Uint8Array, on_progress: (done: number) => void): string;
  ask(topic: string, question: string): string;
  free(): void;
}
