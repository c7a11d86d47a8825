// The builder's words, and those of the parts that both pages have. Static text is in index.html.
// board.js keeps its own few labels, since the npm package has it without this file.
// An error in lower case, like the library's, gets its capital and its full stop from `sentence`.

import { counted } from "./text.js";

/** @import { OpenCorner } from "./types/replies.js" */

export const address = {
  unreadable: "mend the key first, since it can't be read",
};

export const advice = {
  weighing: "Weighing the corners…",
  needsWholeBoard: "advice needs a whole board; enter the rest of it, or shuffle",
  keyHasErrors: "the key has errors",
  /** @param {string} reason */
  startsAgain: (reason) => `The draft starts again, since it doesn't fit this board. ${reason} Undo brings it back.`,
  /** @type {(colour: string, isSecond: boolean) => string} */
  pick: (colour, isSecond) =>
    `${colour}'s ${isSecond ? "second" : "first"} settlement. Tap the corner where it goes. The figures are chances of winning, in percent.`,
  over: "The draft is over. These are the chances from here.",
  /** @type {(percent: string | null, tiles: string, road: OpenCorner["road"]) => string} */
  corner: (percent, tiles, road) =>
    `${percent === null ? "" : `${percent}%: `}${tiles}${road ? `; ${road.is_ship ? "ship" : "road"} ${road.heading}` : ""}`,
};

export const attendance = {
  whoLeaves: "Who leaves?",
  nobodyChosen: "choose who leaves first",
  /** @param {string} name */
  alreadyListed: (name) => `${name} is on the list already`,
};

export const balance = {
  unscored: "Only a whole board has a score. Shuffle to fill its holes.",
  meetsAll: "Meets all nine rules.",
  breaks: "Breaks ",
  /** @param {(string | undefined)[]} titles */
  brokenRules: (titles) => titles.map((title) => `“${title}”`).join(", "),
  /** @type {(pips: number, share: string) => string} */
  pips: (pips, share) => `${pips} pips, share ${share}`,
  richestCorners: "Corners with most pips: ",
  score: "Score ",
  /** @type {(cibi: string, skew: string) => string} */
  cibiAndSkew: (cibi, skew) => `CIBI ${cibi}, skew ${skew}`,
  /** @param {string} skew */
  skew: (skew) => `Skew ${skew}`,
  scoreHint: " (lower is more even)",
};

/** For a board that is offered, because it came after the user had moved on. */
export const boardNames = {
  pasted: "The pasted board",
  fresh: "The new board",
  shuffled: "The shuffled board",
  found: "The search's board",
  mended: "The mended board",
};

export const box = {
  /** @type {(madeFor: number | null, players: number) => string} */
  mapForOthers: (madeFor, players) =>
    `This map is made for ${madeFor} players, and a shuffle won't fit it to ${players}.`,
  /** @type {(fewest: number, most: number, players: number, hasLocks: boolean) => string} */
  boardForOthers: (fewest, most, players, hasLocks) =>
    `This board is for ${fewest} to ${most} players. The next one will be for ${players}${hasLocks ? ", and can't keep the locked tiles" : ""}.`,
};

export const earlier = {
  /** @param {string} seed */
  ofSeed: (seed) => `Board of seed ${seed}`,
  unshuffled: "Board before the shuffle",
  /** @param {number} lost */
  lacksLocked: (lost) =>
    `That board lacks ${counted(lost, "tile")} that you locked. Undo goes back to the one that has them all.`,
};

export const editor = {
  /** @type {(name: string, reason: string) => string} */
  notOpened: (name, reason) => `${name} was not opened. ${reason}`,
  copied: "Copied the key.",
  selected: "The key is selected. Press Ctrl+C to copy it.",
};

export const edits = {
  overtaken: "the key changed meanwhile, so that tile was left as it is",
};

export const entry = {
  /** @type {(tile: number, tiles: number, needsNumber: boolean) => string} */
  nextTile: (tile, tiles, needsNumber) =>
    `Tile ${tile} of ${tiles}: its ${needsNumber ? "number" : "terrain"}.${tile === 1 ? " Go row by row, from the top left." : ""}`,
  /** @type {(tile: number, needsNumber: boolean) => string} */
  tileAgain: (tile, needsNumber) => `Tile ${tile} again: its ${needsNumber ? "number" : "terrain"}.`,
  whole: "That is the whole board. Tap a tile to correct it.",
  wholeButFrame: "Tap a tile to correct it. If your ports differ, tap your frame's pieces, clockwise from piece 1.",
  /** @param {number} piece */
  nextPiece: (piece) => `Piece ${piece} of the frame: its ports.`,
};

export const fields = {
  /** @type {(name: string | undefined, least: string, most: string) => string} */
  needsWholeNumber: (name, least, most) => `“${name}” takes a whole number from ${least} to ${most}`,
};

export const findings = {
  checking: "Checking…",
  unchecked: "This key has not been checked.",
  none: "No findings.",
  /** @type {(count: number, shown: number) => string} */
  tally: (count, shown) =>
    `${counted(count, "finding")}${count > shown ? `, of which the first ${shown} are shown` : ""}.`,
  /** @type {(line: number, rule: string, help: string | null) => string} */
  details: (line, rule, help) => `Line ${line}, ${rule}${help ? `: ${help}` : ""}`,
  fix: "Fix",
  /** @param {string} message */
  fixLabel: (message) => `Fix: ${message}`,
};

export const imports = {
  /** @param {string} name */
  file: (name) => `“${name}”`,
  pasted: "What you pasted",
};

export const jobs = {
  cancelled: "Cancelled.",
};

export const keys = {
  /** @param {string} digits */
  noSuchToken: (digits) => `No token has ${digits}: the numbers are 2 to 6 and 8 to 12.`,
};

export const laying = {
  rows: "Rows from the top, each from the left",
  tokens: "Number tokens",
  followPicture: "Follow the picture.",
  /** @type {(version: string, command: Node) => (Node | string)[]} */
  again: (version, command) => [`With mapkey ${version}, this makes the board again: `, command],
  printPack: "To print a tournament's pack, download it and open it.",
};

export const library = {
  unreachable:
    "The server can't be reached, or doesn't answer. Your text is safe here and in the address; start mapkey serve again to go on.",
};

export const locks = {
  locked: "Locked",
  unlocked: "Unlocked",
  /** @param {number} tiles */
  count: (tiles) => `${counted(tiles, "tile")} ${tiles === 1 ? "is" : "are"} locked.`,
};

export const notices = {
  dismiss: "Dismiss",
};

export const offers = {
  /** @param {string} name One of `boardNames`. */
  ready: (name) => `${name} is ready, but you have changed this one meanwhile.`,
  accept: "Use it",
  decline: "Keep mine",
};

export const options = {
  usual: "As usual",
  required: "Required",
  off: "Off",
  /** @param {(Node | string)[]} what */
  brokenWhen: (what) => ["Broken when: ", ...what],
  nothingMoves: "nothing may move; under Rules and options, tick terrain, numbers or ports",
};

export const pack = {
  making: "Making the pack…",
  download: "Download the pack",
  downloadHint: "Open it, and print it or save it as a PDF.",
  tables: "The tables, each in the order of play",
  /** @param {number} table */
  table: (table) => `Table ${table}: `,
  showBoard: "Show its board",
  redraw: "Draw new boards and seats",
  outdated: "That changes the pack, so make it again.",
  tooLarge: "The pack was too large to outlast the reload. Making it again gives the same one.",
  /** @param {number} players */
  listChanged: (players) => `The list now has ${counted(players, "player")}, and the cut will keep to it.`,
  listBefore: "Back to the list before",
};

export const playtest = {
  invitation: "Bots play thousands of games on this board, to show whether a seat is favoured.",
  /** @param {number} players */
  untested: (players) => `This board has not been playtested with ${players} players.`,
  playing: "Playing…",
  searching: "Playing many boards, to find a fair one…",
  /** @param {number} swaps */
  improving: (swaps) => `Looking for up to ${swaps} swaps that make it fair…`,
  /** @type {(players: number, summary: string) => string} */
  verdict: (players, summary) => `For ${players} players: ${summary}`,
  swaps: "The swaps that were made",
};

export const results = {
  notKept: "This browser can't keep the results, so save them before you leave the page.",
  changedElsewhere: "the results have changed in another tab, so make the pack again",
};

export const scoreCards = {
  /** @type {(title: string, played: number, games: number) => string} */
  stage: (title, played, games) => `${title}: ${played} of ${games} in`,
  /** @param {string} table */
  table: (table) => `Table ${table}`,
  /** This and the next two follow the table's name. */
  incomplete: "is not filled in",
  tied: "is tied: who won?",
  doubtful: "is in, but check the top points",
  /** @param {string} player */
  pointsOf: (player) => `Points of ${player}`,
  won: "Won",
  /** @param {string} player */
  wonLabel: (player) => `${player} won`,
};

export const sea = {
  /** @param {string | null} tiles The library ends them with a full stop. */
  stack: (tiles) => `The fog hides ${tiles} Each game deals them anew.`,
  badBonus: "the points for a new island are a number, or a list such as 1, 2",
  overtaken: "the key changed meanwhile, so that setting was left as it is",
};

export const share = {
  originalGame: "Play this board in the original game",
};

export const shares = {
  casual: "Among casual players",
  goodOpeners: "When everyone opens well",
  /** @type {(share: string, low: string, high: string) => string} */
  interval: (share, low, high) => `${share}% (${low} to ${high})`,
  /** @type {(share: string, before: string) => string} */
  changed: (share, before) => `${share}% (was ${before})`,
  /** @type {(games: number, turns: string) => string} */
  games: (games, turns) =>
    `Wins in ${games.toLocaleString("en")} games of each kind, with 95% intervals. A game took ${turns} turns.`,
  atSea: "At sea",
  /** @param {Node} share */
  winnersAbroad: (share) => [share, " of the winners had settled a new island or zone"],
  /** @param {Node} points */
  pointsAbroad: (points) => [points, " of a winner's points came from there"],
  /** @param {Node} ships */
  ships: (ships) => [ships, " ships were in a winner's fleet"],
  /** @param {Node} tiles */
  fogLifted: (tiles) => [tiles, " tiles of fog lifted in a game"],
};

export const shuffle = {
  /** @param {string} seed */
  done: (seed) => `Shuffled, with seed ${seed}`,
  /** @param {string} seed */
  seedCleared: (seed) => `The seed “${seed}” gives this same board, so it has been cleared. Shuffle again for another.`,
  tooManyLocks: "that gave the same board: unlock some tiles",
  tooLittleMoves: "that gave the same board: too little of it can move",
};

export const tiles = {
  /** @type {(tile: string, state: {isLocked: boolean, isChosen: boolean}) => string} */
  label: (tile, { isLocked, isChosen }) => tile + (isLocked ? ", locked" : "") + (isChosen ? ", chosen" : ""),
  stale: "The key has errors. This is its last good picture.",
  noPicture: "The key has errors, so there is no picture yet. Edit lists them.",
};

export const tools = {
  /** @type {Record<string, string>} */
  hints: {
    lock: "Click tiles to keep them in place, then shuffle the rest. Drag a tile or a port to move it.",
    swap: "Click two tiles to swap them, or drag one onto the other.",
    terrain: "Choose a terrain, then click tiles to paint them.",
    number: "Choose a number, then click the tiles that get it.",
    coast: "Click sea to add land, or land to remove it.",
    port: "Click sea beside land to add a port. Click a port to change it, or drag it along the coast.",
    zone: "Choose a zone, then click its tiles. A shuffle moves tiles only within their zone.",
  },
  /** @type {Record<string, string>} For the terrains that need a word of their own. */
  terrainHints: {
    gold: "Click tiles to make them gold, which pays any resource.",
    fog: "Click a tile to hide it under fog, or fog to lift it.",
    gap: "Click tiles to take them off the map. Nothing sails there.",
  },
  terrains: {
    jungle: "Lumber",
    clay: "Brick",
    grassland: "Sheep",
    fields: "Wheat",
    mountain: "Ore",
    desert: "Desert",
    sea: "Sea",
    gold: "Gold",
    fog: "Fog",
    gap: "No tile",
  },
  chooseSecond: "Now choose the tile to swap it with",
  portOnLand: "A port goes on sea, beside land.",
  portInTheWay: "Move that port out of the way first.",
  turnPort: "Turn",
  removePort: "Remove",
  homeZone: "Home",
  /** @param {string} letter */
  zone: (letter) => `Zone ${letter}`,
  fogHasNoZone: "The fog is a zone of its own. Lift it first, under Terrain.",
};

export const verdicts = {
  met: "This board meets it",
  /** @param {number} count */
  unmet: (count) => `Not met: the board has ${count || "none"}`,
};

export const wantBox = {
  examples:
    "A want is like `no lumber next to brick`, `at most 6 pips of ore` or `2 or 12 on the coast`. Symmetry and lost pieces are below.",
  /** @param {string} want */
  mend: (want) => `Make it “${want}”`,
};

export const wants = {
  /** @param {string} want */
  added: (want) => `Added: ${want}`,
  /** @param {string} want */
  lower: (want) => `Lower: ${want}`,
  /** @param {string} want */
  raise: (want) => `Raise: ${want}`,
  /** @param {string} want */
  remove: (want) => `Remove: ${want}`,
  inKey: "In the key",
  /** @param {string | undefined} kind */
  symmetry: (kind) => `symmetry: ${kind?.toLowerCase()}`,
  /** @param {string} terrain */
  tile: (terrain) => `${terrain} tile`,
  /** @param {string} number */
  token: (number) => `${number} token`,
  /** @param {string} piece A `tile` or a `token`. */
  without: (piece) => `without one ${piece}`,
  /** @param {number} most */
  tooMany: (most) => `there may be up to ${most} wants; remove one first`,
  /** @type {(want: string, reason: string) => string} */
  leftOut: (want, reason) => `the link's want “${want}” was left out: ${reason}`,
  unfinished: "mend the want that you typed, or empty its box",
};

/** The switches' titles. Typing one in the box, or its part before a comma, adds its want. */
export const wishes = {
  noRedOre: "No 6 or 8 on ore",
  scarceOre: "Ore is scarce",
  redsInland: "Reds off the coast, but for one",
  coastalDesert: "Desert on the coast",
  noRoadSpot: "No strong road spot",
  jackpot: "A jackpot corner",
  noRoadRoll: "No one roll pays for a road",
  clumps: "Clumps",
  noMatchedPort: "No port by its own resource",
  goodStarts: "Enough good starts",
};
