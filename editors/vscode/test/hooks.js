// Only the editor has the real module.
export const resolve = (name, context, next) =>
  next(name === "vscode" ? new URL("vscode.js", import.meta.url).href : name, context);
