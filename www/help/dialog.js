// Help: the reference of keywords and the manual, with one search for both.

import { choices } from '../classroom/widgets.js';
import { button, element, fill, showDialog } from '../dom.js';
import { keywordPage } from './example.js';
import { entries, entryOf } from './keywords.js';
import { headingIn, manualPage, manualPages, sectionsOf } from './manual.js';
import { search } from './search.js';

/** @import { Child } from '../dom.js' */
/** @import { Page, Section } from './manual.js' */

const MOST_FOUND = 20;

/** Where the reader was when the help was last open. */
let last = 'sphere';

/** @param {string} topic */
const isManual = (topic) => topic.includes('.md');

class Help {
  query = element('input', { type: 'search', placeholder: 'Search', ariaLabel: 'Search the help' });
  books = choices(
    'Part of the help',
    [
      ['reference', 'Keywords'],
      ['manual', 'Manual'],
    ],
    (book) => this.turnTo(book === 'manual' ? 'page.md' : 'sphere'),
  );
  list = element('nav', { ariaLabel: 'Topics', tabIndex: -1 });
  article = element('article', { tabIndex: 0, ariaLabel: 'The topic' });
  /** On a phone there is room for the list or the topic, but not for both. */
  back = button('‹ All topics', () => this.showList(), 'bare back');
  dialog = showDialog(
    'Help',
    'help',
    element('div', { className: 'contents' }, this.query, this.books.row, this.list),
    this.back,
    this.article,
  );
  shown = new AbortController();
  /** @type {Page[]} */
  pages = [];
  /** @type {Section[]} */
  sections = [];

  constructor() {
    this.query.oninput = () => this.drawList();
    this.query.onkeydown = ({ key }) => void (key === 'Enter' && this.list.querySelector('a')?.click());
    this.dialog.addEventListener('close', () => this.shown.abort());
    // The keywords need no manual, and its own pages say why it is absent.
    manualPages().then(
      (pages) => {
        [this.pages, this.sections] = [pages, pages.flatMap(sectionsOf)];
        this.drawList();
      },
      () => {},
    );
  }

  showList() {
    this.dialog.classList.remove('reading');
    this.list.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
    // A keyboard on the screen would cover the list.
    (matchMedia('(pointer: coarse)').matches ? this.list : this.query).focus({ preventScroll: true });
  }

  /** @param {string} topic */
  async read(topic) {
    this.dialog.classList.add('reading');
    await this.turnTo(topic);
    // The link that led here is hidden or gone.
    if (!this.list.contains(document.activeElement) || this.list.offsetHeight === 0) this.article.focus();
  }

  /** @param {string} topic */
  async turnTo(topic) {
    const isOtherBook = isManual(topic) !== isManual(last) || !this.list.firstChild;
    last = topic;
    this.shown.abort();
    const { signal } = (this.shown = new AbortController());
    if (isOtherBook && !this.query.value) this.drawList();
    this.markCurrent();
    const content = await this.contentOf(topic, signal).catch(({ message }) => [element('p', {}, message)]);
    if (signal.aborted) return;
    fill(this.article, ...content);
    this.article.scrollTo(0, 0);
    if (isManual(topic)) headingIn(this.article, topic.split('#')[1])?.scrollIntoView();
  }

  /**
   * @param {string} topic
   * @param {AbortSignal} signal
   */
  async contentOf(topic, signal) {
    const entry = entryOf(topic);
    if (entry) return keywordPage(entry, signal);
    const page = (await manualPages()).find(({ name }) => name === topic.split('#')[0]);
    if (!page) throw new Error(`The help has nothing called “${topic}”.`);
    return manualPage(page, (to, ...children) => this.link(to, ...children));
  }

  drawList() {
    const query = this.query.value.trim();
    this.books.row.hidden = query !== '';
    this.books.show(isManual(last) ? 'manual' : 'reference');
    if (query) fill(this.list, ...this.found(query));
    else if (isManual(last)) fill(this.list, ...this.contents());
    else fill(this.list, ...this.keywords());
    this.markCurrent();
  }

  contents() {
    return [...new Set(this.pages.map(({ reader }) => reader))].flatMap((reader) => [
      element('h3', {}, reader),
      ...this.pages
        .filter((page) => page.reader === reader)
        .map(({ name, title, purpose }) => this.row(name, title, purpose)),
    ]);
  }

  keywords() {
    return [...new Set(entries.map(({ topic }) => topic))].flatMap((topic) => {
      const words = entries.filter((entry) => entry.topic === topic).map(({ word }) => this.link(word, word));
      return [element('h3', {}, topic), element('div', { className: 'words' }, ...words)];
    });
  }

  /** @param {string} query */
  found(query) {
    const words = search(query, entries, ({ word, help, title = '', topic }) => [
      word,
      `${help} ${title} ${topic}`,
    ]);
    const sections = search(query, this.sections, ({ title, text }) => [title, text]);
    return [
      words.length > 0 && element('h3', {}, 'Keywords'),
      ...words
        .slice(0, MOST_FOUND)
        .map(({ word, help }) => this.row(word, word, help.replace(/^`.*?`: |`/g, ''))),
      sections.length > 0 && element('h3', {}, 'Manual'),
      ...sections.slice(0, MOST_FOUND).map(({ topic, title, page }) => this.row(topic, title, page)),
      words.length + sections.length === 0 &&
        element('p', { role: 'status' }, 'Nothing in the help has these words.'),
    ];
  }

  markCurrent() {
    for (const link of this.list.querySelectorAll('a'))
      link.ariaCurrent = [last, last.replace(/\.md#.*/, '.md')].includes(link.dataset.topic ?? '')
        ? 'true'
        : null;
  }

  /**
   * @param {string} topic
   * @param {string} title
   * @param {string} detail
   */
  row(topic, title, detail) {
    return this.link(topic, element('b', {}, title), element('small', {}, detail));
  }

  /**
   * With Ctrl it opens the topic in another tab.
   * @param {string} topic
   * @param {Child[]} children
   */
  link(topic, ...children) {
    const { href } = new URL(`#help=${encodeURIComponent(topic)}`, location.href);
    const anchor = element('a', { href }, ...children);
    anchor.dataset.topic = topic;
    anchor.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.read(topic);
    };
    return anchor;
  }
}

/** @param {string} [topic] A keyword, or a page of the manual such as `page.md#saving`. */
export async function show(topic) {
  const help = new Help();
  await (topic ? help.read(topic) : help.turnTo(last));
  if (topic) help.list.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  else help.showList();
}
