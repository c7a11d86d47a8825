// Where a text changed, and which keystrokes are undone together: those of one word, or one row.

/** @typedef {[number, number]} Caret The selection's start and end. */
/**
 * @typedef {object} Keystroke
 * @property {string} kind The event's `inputType`.
 * @property {Caret} before
 * @property {Caret} after
 * @property {string} letters What it wrote, or else what it deleted.
 */

const WRITES = ["insertText", "insertLineBreak", "insertCompositionText"];
const DELETES = ["deleteContentBackward", "deleteContentForward"];

/**
 * How many units two texts share at their starts, and then at their ends.
 * @param {string} old
 * @param {string} text
 * @param {number} [longestEnd] Repeated letters leave the place of a change open; the caret settles it.
 * @returns {[number, number]}
 */
function sharedEnds(old, text, longestEnd = Infinity) {
  const shortest = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (end < Math.min(shortest, longestEnd) && old.at(-1 - end) === text.at(-1 - end)) end += 1;
  while (start + end < shortest && old[start] === text[start]) start += 1;
  return [start, end];
}

/**
 * @param {string} kind
 * @param {{text: string, caret: Caret}} before
 * @param {{text: string, caret: Caret}} after
 * @returns {Keystroke}
 */
export function keystroke(kind, before, after) {
  const [start, end] = sharedEnds(before.text, after.text, after.text.length - after.caret[1]);
  const changed = (/** @type {string} */ text) => text.slice(start, text.length - end);
  return { kind, before: before.caret, after: after.caret, letters: changed(after.text) || changed(before.text) };
}

/**
 * @param {Keystroke} last
 * @param {Keystroke} next
 */
export function continues(last, next) {
  const isAlike = [WRITES, DELETES].some((kinds) => kinds.includes(last.kind) && kinds.includes(next.kind));
  // A sign starts a row even where no space comes before it.
  const startsWord = /\s$/.test(last.letters) ? /\S/.test(next.letters) : /^[+-]/.test(next.letters);
  // While a phone composes a word, it selects all of it for each letter.
  const isInPlace =
    next.before[1] === last.after[1] && (next.before[0] === last.after[0] || next.kind === "insertCompositionText");
  return isAlike && isInPlace && !startsWord;
}

/**
 * Where some places in `old` are in `text`.
 * @param {number[]} places
 * @param {string} old
 * @param {string} text
 */
export function carried(places, old, text) {
  const [, end] = sharedEnds(old, text);
  return places.map((at) => (at >= old.length - end ? at + text.length - old.length : Math.min(at, text.length - end)));
}
