/** What makes a scene a lesson. The rest of its line is the format's version. */
export const LESSON_START = /\/\*[^\S\n]{0,9}lesson[^\S\n]{1,9}format\b/i;

/** @param {string} text */
export function lessonComment(text) {
  const start = text.search(LESSON_START);
  return start < 0 ? '' : text.slice(start).split('*/', 1)[0];
}
