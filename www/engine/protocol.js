// What the page and the engine's coordinating worker say to each other. Types only.

/** @import { Content } from '../project/content.js' */

/**
 * @typedef {object} Place Lines and columns count from 1, and the end is exclusive.
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {number} end_line
 * @property {number} end_column
 */

/**
 * @typedef {object} Message
 * @property {'error' | 'warning' | 'note'} severity
 * @property {string} message
 * @property {string[]} hints
 * @property {Place} [place]
 * @property {Place[]} trace The macro calls and includes that led to the place, innermost first.
 * @property {string} [missing_file]
 */

/**
 * @typedef {{ kind: 'switch' }
 *   | { kind: 'number', range: [number, number], whole: boolean }
 *   | { kind: 'choice', options: [word: string, label: string][], extensions: string[] }
 *   | { kind: 'text', form: string }} Control
 */

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} group
 * @property {string} help
 * @property {'develop' | 'trace' | 'read'} effect How much a change of it makes the engine do again.
 * @property {Control} control
 * @property {boolean} optional It also takes `auto`.
 * @property {string} value The default.
 */

/**
 * @typedef {object} Abilities
 * @property {boolean} shared Whether the threads share one memory.
 * @property {WebAssembly.Module} [module] Compiled, for other workers to start from.
 * @property {Setting[]} settings
 * @property {{ word: string, kind: string, help?: string }[]} keywords
 * @property {[word: string, usage: string, help: string][]} glsl The words of a `.brdf` file.
 */

/**
 * @typedef {object} Order What to render.
 * @property {string} main
 * @property {Readonly<Record<string, string>>} settings
 * @property {Readonly<Record<string, string>>} overrides Settings for tracing, which the scene's text is not told of.
 * @property {number} [shrink] Trace a quick picture, this many times smaller along each side.
 * @property {boolean} [stays_stopped] Develop a stopped picture again, and trace no more of it.
 */

/**
 * @typedef {object} Picture
 * @property {[number, number]} size As asked for.
 * @property {[number, number]} traced After shrinking.
 * @property {number} [samples] In each pixel, if the picture converges pass by pass.
 * @property {{ frames?: [number, number], frame: number, clock: number, fps: number }} [moment] If the scene reads `clock`.
 * @property {[name: string, value: string][]} asked The settings that the scene asks for.
 * @property {boolean} continues It keeps the samples of the view's last picture.
 */

/** @typedef {{ name: string, beside?: string }} Wanted A file that a scene names, and the file that names it. */

/**
 * @typedef {object} Outcome What came of reading a scene.
 * @property {Picture} [picture] Absent after an error.
 * @property {Message[]} messages
 * @property {string} printed
 * @property {{ name: string, kind: string }[]} declared
 * @property {Wanted[]} missed
 * @property {string[]} written The files that it wrote with `#fopen`.
 */

/**
 * @typedef {object} Progress
 * @property {boolean} finished
 * @property {number} fraction
 * @property {number} rays
 * @property {number} threads How many have traced a tile.
 * @property {boolean} denoised The picture so far is not the mean of its samples.
 * @property {number} seconds
 * @property {boolean} [stopped]
 * @property {Estimate[]} estimates After each pass of a method that converges.
 */

/** @typedef {{ samples: number, error: number }} Estimate The error is a share of the picture's mean level. */

/**
 * @typedef {object} Tiles
 * @property {Uint32Array} rects Left, top, width and height of each, and the side of the squares that its pixels stand for.
 * @property {Uint8Array<ArrayBuffer>} pixels Their RGBA, one after the other.
 */

/** @typedef {[shelf: 'project' | 'library', path: string, content: Content | undefined]} FileChange */

/**
 * @typedef {{ type: 'render', view: number, order: Order, changes: FileChange[], sought: string[] }} RenderRequest
 *   `sought` are the files that the page has already looked for.
 */

/**
 * @typedef {{ type: 'start', shared: boolean, threads: number }
 *   | RenderRequest
 *   | { type: 'stop', view: number }
 *   | { type: 'close', view: number }
 *   | { type: 'light' | 'exr', view: number, id: number }
 *   | { type: 'written', view: number, id: number, name: string }
 *   | { type: 'ask', view: number, id: number, topic: string, question: string }} Request
 */

/**
 * A render is answered by `reading` if it takes any, and then by `needs` or `read`. Tiles follow a `read` with a picture.
 * @typedef {{ type: 'reading', view: number, counter?: Int32Array }
 *   | { type: 'needs', view: number, wanted: Wanted[] }
 *   | { type: 'read', view: number, outcome: Outcome }
 *   | { type: 'tiles', view: number, tiles: Tiles, progress: Progress, notes: Message[] }} ViewReply
 */

/**
 * @typedef {ViewReply
 *   | { type: 'compiled', module: WebAssembly.Module }
 *   | { type: 'ready', abilities: Abilities }
 *   | { type: 'answer', id: number, answer?: string | Float32Array | Uint8Array, refusal?: string }
 *   | { type: 'trap', reason: string }} Reply
 */

/**
 * @typedef {object} MovieFrame What the page sends to the worker that encodes an animation.
 * @property {'png' | 'gif'} format
 * @property {number} count
 * @property {number} fps
 * @property {number} index
 * @property {ImageData} image
 */

/**
 * @typedef {object} DecoderRequest It is answered with a name and an answer for each file that has one.
 * @property {'text' | 'refusal' | 'picture'} question
 * @property {[name: string, bytes: Uint8Array][]} files
 */

/**
 * @typedef {Pick<Abilities, 'shared' | 'module'> & { changes: FileChange[], order: Order, bytes: Uint8Array }}
 *   DiagnoserRequest
 */

/** @typedef {{ done: number } | { report: string } | { fault: string }} DiagnoserReply The report is JSON. */

export {};
