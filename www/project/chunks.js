// The chunks that a PNG file is made of.

import CRC32 from 'crc-32';

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);

/** @param {Bytes} png */
export function chunks(png) {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const found = [];
  for (let at = SIGNATURE.length; at + 12 <= png.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...png.subarray(at + 4, at + 8));
    found.push({ type, data: png.subarray(at + 8, at + 8 + view.getUint32(at)) });
  }
  return found;
}

/**
 * @param {string} type
 * @param {Uint8Array} data
 */
export function chunk(type, data) {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  view.setInt32(data.length + 8, CRC32.buf(bytes.subarray(4, -4)));
  return bytes;
}

/** Says that the levels are sRGB, and for readers that do not know that chunk, gives the gamma 0.45455. */
const SRGB = [chunk('sRGB', Uint8Array.of(0)), chunk('gAMA', Uint8Array.of(0, 0, 0xb1, 0x8f))];

/**
 * Encoders differ in what they say of the colours, so only a PNG's pixels and frames are kept, and it is marked as sRGB.
 * @param {Bytes} png
 * @param {Bytes[]} others Chunks to add.
 */
export function withColorSpace(png, ...others) {
  const [header, ...rest] = chunks(png)
    .filter(({ type }) => /^([A-Z]|tRNS|acTL|fcTL|fdAT)/.test(type))
    .map(({ type, data }) => chunk(type, data));
  return new Blob([SIGNATURE, header, ...SRGB, ...others, ...rest]);
}
