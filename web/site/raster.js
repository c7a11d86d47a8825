// A PNG from the browser's own renderer, since the library's would double the site.

import { raster as phrases } from "./phrases.js";

const WIDTH = 1600;
const MOST_PIXELS = 80_000_000;

/** @type {(svg: Blob) => Promise<Blob>} */
export async function rasterised(svg) {
  const [, width = 1, height = 1] = (await svg.text()).match(/viewBox="\S+ \S+ (\d+) (\d+)"/)?.map(Number) ?? [];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: Math.max(1, Math.floor((WIDTH * height) / width)),
  });
  const image = Object.assign(new Image(canvas.width, canvas.height), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const context = canvas.width * canvas.height <= MOST_PIXELS ? canvas.getContext("2d") : null;
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = context && (await new Promise((resolve) => canvas.toBlob(resolve)));
  if (!png) throw new Error(phrases.tooTall(canvas.height));
  return png;
}
