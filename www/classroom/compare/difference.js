// How far two pictures of one size are apart, pixel by pixel.

/** @param {HTMLCanvasElement} canvas */
function pixelsOf(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/**
 * @param {HTMLCanvasElement} first
 * @param {HTMLCanvasElement} second
 * @param {HTMLCanvasElement} target Gets |first − second| · gain.
 * @param {number} gain
 * @returns {string} The same in figures.
 */
export function drawDifference(first, second, target, gain) {
  const image = pixelsOf(first);
  const [a, b] = [image.data, pixelsOf(second).data];
  let [differing, most, squares] = [0, 0, 0];
  for (let at = 0; at < a.length; at += 4) {
    let largest = 0;
    for (let channel = at; channel < at + 3; channel++) {
      const gap = Math.abs(a[channel] - b[channel]);
      a[channel] = gap * gain;
      squares += gap * gap;
      largest = Math.max(largest, gap);
    }
    a[at + 3] = 255;
    differing += Number(largest > 0);
    most = Math.max(most, largest);
  }
  Object.assign(target, { width: image.width, height: image.height })
    .getContext('2d')
    ?.putImageData(image, 0, 0);
  const count = a.length / 4;
  if (differing === 0) return 'The pictures are the same.';
  const [share, rms] = [
    Number(((100 * differing) / count).toPrecision(3)),
    Math.sqrt(squares / (3 * count)).toFixed(2),
  ];
  return `${share}% of the pixels differ, by ${most} levels at most and ${rms} RMS.`;
}
