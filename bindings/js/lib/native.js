// Loading a WebAssembly module, and calling it.

import { MapkeyError } from "./error.js";

/** @type {(url: URL) => Promise<BufferSource>} */
async function read(url) {
  // An import of Node's would trouble bundlers.
  const files = url.protocol === "file:" && Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs");
  if (files) return files.readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`mapkey can't load ${url}: its host answers ${response.status}`);
  // Not as a stream, which needs a media type that some hosts don't know.
  return response.arrayBuffer();
}

/**
 * @template Native
 * @param {URL} url
 * @param {(module: WebAssembly.Module) => Native} instantiate
 * @returns {Promise<<T>(work: (native: Native) => T) => T>} `work` must run none of the user's code.
 */
export async function load(url, instantiate) {
  const module = await WebAssembly.compile(await read(url));
  /** @type {Native | undefined} */
  let native;
  return (work) => {
    try {
      return work((native ??= instantiate(module)));
    } catch (thrown) {
      if (typeof thrown === "string") {
        const { message, ...details } = JSON.parse(thrown);
        throw new MapkeyError(message, details);
      }
      // A trap leaves the memory half changed, so later calls get another instance.
      native = undefined;
      throw new MapkeyError(`mapkey failed, which is a bug: ${thrown}`, { kind: "failed", cause: thrown });
    }
  };
}
