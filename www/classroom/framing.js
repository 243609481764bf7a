// Places on the picture: pixels, shares of its sides, and the part that a zoom shows.

/** @typedef {[number, number]} Spot A place on the picture, as shares of its width and height. */
/** @typedef {{ scale: number, corner: Spot }} Zoom `corner` is at the top left of the frame. */

export const MOST_ZOOM = 32;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The pixel that holds a spot.
 * @param {Spot} spot
 * @param {[number, number]} size
 * @returns {[number, number]}
 */
export function pixelAt([x, y], [width, height]) {
  return [clamp(Math.floor(x * width), 0, width - 1), clamp(Math.floor(y * height), 0, height - 1)];
}

/**
 * The middle of a pixel, with few enough digits for a short link.
 * @param {number[]} pixel
 * @param {number[]} size
 * @returns {Spot}
 */
export function middleOf([x, y], [width, height]) {
  return [Number(((x + 0.5) / width).toFixed(5)), Number(((y + 0.5) / height).toFixed(5))];
}

/**
 * The zoom that shows a spot of the picture at a place in the frame, as nearly as the edges allow.
 * @param {number} wanted
 * @param {Spot} spot
 * @param {number[]} place
 * @returns {Zoom | undefined}
 */
export function zoomOnto(wanted, spot, place = [0.5, 0.5]) {
  const scale = Number(clamp(wanted, 1, MOST_ZOOM).toFixed(2));
  const [left, top] = spot.map((share, axis) =>
    Number(clamp(share - place[axis] / scale, 0, 1 - 1 / scale).toFixed(5)),
  );
  return scale > 1 ? { scale, corner: [left, top] } : undefined;
}
