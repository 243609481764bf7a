// Finds what holds all the words that were typed.

/**
 * Those whose name is the query come first, then those whose name holds it, and then the rest.
 * @template T
 * @param {string} query
 * @param {T[]} items
 * @param {(item: T) => [name: string, text: string]} describe
 */
export function search(query, items, describe) {
  const words = query.toLowerCase().trim().split(/\s+/);
  const ranked = items.flatMap((item) => {
    const [name, text] = describe(item).map((part) => part.toLowerCase());
    if (!words.every((word) => name.includes(word) || text.includes(word))) return [];
    const isExact = name.replace('#', '') === words.join(' ').replace('#', '');
    return { item, rank: Number(isExact) + words.filter((word) => name.includes(word)).length };
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ item }) => item);
}
