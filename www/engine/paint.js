// Puts the engine's tiles on a canvas.

/** @import { Picture, Tiles } from './protocol.js' */

/**
 * The canvas takes the picture's size only when pixels arrive, so the last picture stays until then.
 * @param {HTMLCanvasElement} canvas
 * @returns {(tiles: Tiles, picture: Picture) => void}
 */
export function painter(canvas) {
  const small = document.createElement('canvas');
  return ({ rects, pixels }, { size, traced }) => {
    if (rects.length === 0) return;
    const shrunk = traced[0] !== size[0] || traced[1] !== size[1];
    const full = sized(canvas, size);
    const target = shrunk ? sized(small, traced) : full;
    for (let index = 0, offset = 0; index < rects.length; index += 4) {
      const [left, top, width, height] = rects.subarray(index, index + 4);
      const bytes = new Uint8ClampedArray(pixels.buffer, offset, 4 * width * height);
      target.putImageData(new ImageData(bytes, width), left, top);
      offset += bytes.length;
    }
    if (shrunk) {
      full.globalCompositeOperation = 'copy';
      full.drawImage(small, 0, 0, ...size);
    }
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {[number, number]} size
 */
function sized(canvas, [width, height]) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  // A canvas in main memory takes many small writes faster than one on the graphics card.
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
}
