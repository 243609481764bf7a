// Puts the engine's tiles on a canvas.

/** @import { Picture, Tiles } from './protocol.js' */

/**
 * The canvas takes the picture's size only when pixels arrive, so the last picture stays until then.
 * @param {HTMLCanvasElement} canvas
 * @returns {(tiles: Tiles, picture: Picture) => void}
 */
export function painter(canvas) {
  const [small, coarse] = [document.createElement('canvas'), document.createElement('canvas')];
  return ({ rects, pixels }, { size, traced }) => {
    if (rects.length === 0) return;
    const shrunk = traced[0] !== size[0] || traced[1] !== size[1];
    const full = sized(canvas, size);
    const target = shrunk ? sized(small, traced) : full;
    for (let index = 0, offset = 0; index < rects.length; index += 5) {
      const [left, top, width, height, step] = rects.subarray(index, index + 5);
      const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
      const image = new ImageData(new Uint8ClampedArray(pixels.buffer, offset, 4 * columns * rows), columns);
      offset += image.data.length;
      if (step === 1) target.putImageData(image, left, top);
      else {
        sized(coarse, [columns, rows]).putImageData(image, 0, 0);
        stretch(coarse, target, [left, top, width, height], false);
      }
    }
    if (shrunk) stretch(small, full, [0, 0, ...size], true);
  };
}

/**
 * @param {HTMLCanvasElement} source
 * @param {CanvasRenderingContext2D} target
 * @param {[left: number, top: number, width: number, height: number]} rect
 * @param {boolean} smooth
 */
function stretch(source, target, rect, smooth) {
  target.imageSmoothingEnabled = smooth;
  target.clearRect(...rect);
  target.drawImage(source, ...rect);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {[number, number]} size
 */
function sized(canvas, [width, height]) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}
