// Light or dark: the device's, unless the player has chosen.

import { darkness } from "../device.js";
import { preferences } from "./memory.js";

/** The picture's theme, which its art is named after. */
export const theme = () => ((preferences().theme || (darkness.matches ? "dark" : "")) === "dark" ? "dark" : "color");

export const apply = () => document.documentElement.setAttribute("data-theme", preferences().theme);
