/** @import { Finding } from "./types.js" */

/** Input that mapkey refuses. Nothing has changed. */
export class MapkeyError extends Error {
  /**
   * @param {string} message
   * @param {{kind?: string, diagnostics?: Finding[] | null, cause?: unknown}} [details]
   */
  constructor(message, details = {}) {
    super(message, details);
    this.name = "MapkeyError";
    /** For a program to go by, such as "bad-board", "bad-option" or "unsuitable". */
    this.kind = details.kind ?? "bad-option";
    /** For a board that can't be read, every error. */
    this.diagnostics = details.diagnostics ?? [];
  }
}
