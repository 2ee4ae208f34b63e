// The pictures that have arrived, by name.

const NAME_LENGTH = 16;

/** @type {Map<string, HTMLImageElement>} */
export const pictures = new Map();
export const arrivals = new EventTarget();

/** @param {ArrayBuffer} data Its name, and then its file. */
export function addPicture(data) {
  const name = new TextDecoder().decode(data.slice(0, NAME_LENGTH));
  if (!pictures.has(name)) loadPicture(name, URL.createObjectURL(new Blob([data.slice(NAME_LENGTH)])));
}

/**
 * @param {string} name
 * @param {string} address
 */
export function loadPicture(name, address) {
  const image = new Image();
  image.onload = () => {
    pictures.set(name, image);
    arrivals.dispatchEvent(new Event("picture"));
  };
  image.src = address;
}
