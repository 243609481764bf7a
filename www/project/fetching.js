// Fetches what a link or a scene names, either of which may be a stranger's.

import { MOST_FILE_BYTES, readAtMost } from './content.js';

/** No answer came, or the server is in trouble, so it is worth asking again. */
export class NetworkError extends Error {}

/**
 * Only the site's own folder is asked with the user's cookies, which it needs behind a login. Servers differ on whether
 * an encoded slash or a semicolon can lead out of it.
 * @param {string} address
 */
const isOwn = (address) =>
  address.startsWith(new URL('.', location.href).href) &&
  !/%2f|%5c|%25|\.\.;/i.test(new URL(address).pathname);

/** @param {URL} url */
export async function fetchBytes(url) {
  const cut = () => {
    throw new NetworkError(
      `Cannot fetch ${url}. The network is down, or that site does not let other pages read it.`,
    );
  };
  const credentials = isOwn(url.href) ? 'same-origin' : 'omit';
  const response = await fetch(url, { credentials, referrerPolicy: 'no-referrer' }).catch(cut);
  if (credentials !== 'omit' && response.type === 'basic' && response.redirected && !isOwn(response.url))
    throw new Error(
      `${url} leads out of this site. If the site has a login, reload the page to log in again.`,
    );
  if (!response.ok || !response.body)
    throw new (response.status >= 500 ? NetworkError : Error)(
      `Cannot fetch ${url}: it answers ${response.status}.`,
    );
  // Some hosts answer every unknown address with their front page.
  if (response.headers.get('Content-Type')?.startsWith('text/html'))
    throw new Error(`${url} is a web page, not a scene. Use the address of the raw file.`);
  return readAtMost(response.body, MOST_FILE_BYTES, String(url)).catch((problem) =>
    problem instanceof RangeError ? Promise.reject(problem) : cut(),
  );
}
