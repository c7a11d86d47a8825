// The library as WebAssembly, fetched and compiled once for the page and all its workers.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

async function compile() {
  const response = await fetch(new URL("mapkey_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`its host answers ${response.status}`);
  // Not as a stream, which needs a media type that some hosts don't know.
  return WebAssembly.compile(await response.arrayBuffer());
}

export function compiled() {
  compiling ??= compile();
  compiling.catch(() => (compiling = undefined));
  return compiling;
}

/** Short enough to be read out, as the command line's are. */
export const freshSeed = () => Math.floor(Math.random() * 1e9);
