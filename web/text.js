// Putting things into words.

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} trouble An error, or its message. */
export function sentence(trouble) {
  const text = trouble instanceof Error ? trouble.message : String(trouble);
  return text.replace(/^[a-z]+(?= )/, capital) + (/[.?]$/.test(text) ? "" : ".");
}

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
