// The keywords that have help.

import text from '../../src/format/pov/help.txt';
import { parseEntries } from './entries.js';

export const entries = parseEntries(text);

const byWord = new Map(entries.map((entry) => [entry.word, entry]));

/** @param {string} word In either spelling. */
export const entryOf = (word) => byWord.get(word.replace('colour', 'color'));
