// Light or dark: the device's, unless the player has chosen.

import { preferences } from "./memory.js";

export const darkness = matchMedia("(prefers-color-scheme: dark)");

/** The picture's theme, which its art is named after. */
export const theme = () => ((preferences().theme || (darkness.matches ? "dark" : "")) === "dark" ? "dark" : "color");

export const apply = () => document.documentElement.setAttribute("data-theme", preferences().theme);
