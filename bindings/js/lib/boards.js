// The module for boards.

import instantiate from "../dist/boards.js";
import { load } from "./native.js";

export const call = await load(new URL("../dist/boards_bg.wasm", import.meta.url), instantiate);
