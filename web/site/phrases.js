// The words that only the static site has. They are apart from the pages' own, which the server has too.

export const games = {
  /** @param {string} reason */
  notLoaded: (reason) => `the game can't be loaded: ${reason}`,
  /** @param {unknown} reason */
  failed: (reason) => `the game failed: ${reason}`,
  noStorage:
    "nothing was saved: this browser's storage is full or blocked. A game needs it, so let this site store data, or delete a game under “Your games”",
  notKept: "this browser has no such game; a game against bots stays where it was begun",
};

export const offline = {
  newVersion: "There is a new version.",
  reload: "Reload",
};

export const raster = {
  /** @param {number} pixels */
  tooTall: (pixels) => `the PNG would be ${pixels} pixels tall; download the SVG`,
};

export const workers = {
  /** @param {unknown} reason */
  failed: (reason) =>
    `The page's worker failed: ${reason}. Your text is safe here and in the address; try again, or reload.`,
  noScript: "its script can't be loaded",
  /** @param {number} status */
  notFetched: (status) => `its host answers ${status}`,
  noAnswer: "it doesn't answer",
  /** @param {number} minutes */
  tooSlow: (minutes) => `it took over ${minutes} minutes; the command line has no such limit`,
  ended: "the job has ended",
};
