// The chunks that a PNG file is made of.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  return ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8), ~0) >>> 0;
}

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
  view.setUint32(data.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

/** Says that the levels are sRGB, and for readers that do not know that chunk, gives the gamma 0.45455. */
export const SRGB = [chunk('sRGB', Uint8Array.of(0)), chunk('gAMA', Uint8Array.of(0, 0, 0xb1, 0x8f))];
