// The files that people choose.

/**
 * A blob's own `text` reads UTF-8 alone, and a reader heeds the mark of UTF-16 too.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function textIn(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
