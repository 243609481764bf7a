// Turns the pages of docs/ into the page's manual. The README's tables give their order, and whom and what each is for.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { marked } from 'marked';

const READER = /^### (.+)([^#]+)/gm;
const ROW = /^\| \[(.+)\]\(docs\/([\w-]+\.md)\) \| (.+) \|\r?$/gm;
/** The page's name and the dialog's title are the headings above a page's own. */
const LEVELS_ABOVE = 2;

/** @param {string} folder */
export function writeManual(folder) {
  mkdirSync(folder, { recursive: true });
  /** @param {import('marked').Token} token */
  const walkTokens = (token) => {
    if (token.type === 'heading') token.depth += LEVELS_ABOVE;
    if (token.type === 'image') cpSync(join('docs', token.href), join(folder, token.href));
  };
  const pages = [...readFileSync('README.md', 'utf8').matchAll(READER)].flatMap(([, reader, table]) =>
    [...table.matchAll(ROW)].map(([, title, name, purpose]) => ({
      name,
      title,
      reader,
      purpose: purpose.replaceAll('`', ''),
      html: marked.parse(readFileSync(join('docs', name), 'utf8'), { walkTokens }),
    })),
  );
  writeFileSync(join(folder, 'pages.json'), JSON.stringify(pages));
}
