// A bar chart.

import { make } from "./dom.js";

/**
 * Bars against a line where each would be even.
 * @param {{name: string, colour?: string, value: number, even: number, interval?: [number, number], figure: string}[]} rows
 * @param {number} [atLeast] A value that the scale must hold besides.
 */
export function bars(rows, atLeast = 0) {
  const widest = 1.1 * Math.max(atLeast, ...rows.flatMap((row) => [row.value, row.even, row.interval?.[1] ?? 0]));
  /** @type {(kind: string, from: number, to?: number) => HTMLElement} */
  const part = (kind, from, to) => {
    const span = make("span", { class: kind });
    span.style.left = `${(100 * from) / widest}%`;
    if (to !== undefined) span.style.width = `${(100 * (to - from)) / widest}%`;
    return span;
  };
  const cells = rows.flatMap(({ name, colour = "", value, even, interval, figure }) => {
    const track = make("span", { class: `track ${colour}` }, part("fill", 0, value), part("even", even));
    if (interval) track.append(part("interval", ...interval));
    return [make("span", {}, name), track, make("span", {}, figure)];
  });
  return make("div", { class: "bars" }, ...cells);
}
