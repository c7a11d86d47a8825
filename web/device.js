// What the browser says of its device and its user.

export const darkness = matchMedia("screen and (prefers-color-scheme: dark)");
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion)").matches;
export const hasCoarsePointer = () => matchMedia("(pointer: coarse)").matches;
export const isPageHidden = () => document.hidden;
