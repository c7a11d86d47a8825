// The game's words. Static text is in index.html, and what both pages say is in ../phrases.js.
// A sentence with cards or a player's tag in it is a list of an element's children.

import { capital, counted } from "../text.js";

/** @typedef {string | undefined} Name A player's, as it is looked up by a seat, which may be empty. */

export const banner = {
  /** @param {number} players */
  waitingForMore: (players) => `Waiting for ${counted(players, "more player")}`,
  /** @param {string[]} names */
  waitingForAway: (names) => `Waiting for ${new Intl.ListFormat("en-GB").format(names)} to come`,
  /** @type {(host: Name, isShutOut: boolean) => string} */
  waitingForHost: (host, isShutOut) => `${isShutOut ? "The table is full. " : ""}Waiting for ${host} to start`,
  everyoneHere: "Everyone is here",
  /** @type {(turn: number, name: Name) => string} */
  replay: (turn, name) => `Replay, ${turn ? `turn ${turn}` : "set-up"}: ${name}`,
  /** @param {number | undefined} sum */
  lastRoll: (sum) => `The last roll: ${sum}`,
  /** @param {number} seconds */
  timeLeft: (seconds) => `${counted(seconds, "second")} left`,
};

export const cards = {
  /** @type {Record<string, string>} By the library's titles. */
  shortTitles: { "Road Building": "Roads", "Year of Plenty": "Plenty", "Victory Point": "Point" },
  nothing: "nothing",
};

export const chart = {
  /** @type {(start: string, end: string) => string} */
  edge: (start, end) => `from ${start} to ${end}`,
};

export const connection = {
  unreachable: "the server can't be reached",
  /** @param {string} trouble */
  retrying: (trouble) => `${trouble} Trying again…`,
  /** @param {string} cause */
  heldUp: (cause) => `The game is held up. ${cause}`,
  otherGames: "Other games",
};

export const dock = {
  /** @type {(count: number, resource: string, rate: number | undefined) => string} */
  resource: (count, resource, rate) => `${count} ${resource}; the bank takes ${rate} for one card`,
  card: "Card",
  /** @type {(name: string, price: string) => string} */
  ware: (name, price) => `${capital(name)}: ${price}`,
  /** @type {(name: string, price: string, left: number) => string} */
  wareLabel: (name, price, left) => `${capital(name)}: ${price}. ${left} left`,
  undo: "Undo",
  moveShip: "Move a ship",
  mortgage: "Mortgage",
  nameRoll: "Name the roll",
  roll: "Roll",
  trade: "Trade",
  endTurn: "End turn",
  results: "Results",
  botPlays: "A bot plays for you.",
  back: "I'm back",
  pass: "Pass",
  /** @type {(others: number, isAnyoneAway: boolean) => string} */
  watching: (others, isAnyoneAway) =>
    `You are watching${others > 0 ? `, with ${counted(others, "other")}` : ""}.${isAnyoneAway ? " If you have lost your seat, ask the host for a new link." : ""}`,
};

export const ending = {
  youWon: "You won the game!",
  pointsFrom: "Points from",
  total: "Total",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  watchRematch: "Watch the rematch",
  review: "Review",
  replay: "Replay",
  download: "Download the record",
};

export const home = {
  againstBots: "Play against bots",
  chooseBots: "Choose the bots first",
  defaultPlayer: "Player",
  defaultHost: "Host",
  noMap: "paste a map or open its file, or choose another board",
  /** @type {(host: string, free: number) => string} */
  listing: (host, free) => `${host}: ${counted(free, "seat")} free`,
  noListings: "None just now. Most tables are joined by a link from their host.",
};

export const journal = {
  more: "More",
};

export const keys = {
  roll: "Roll",
  endTurn: "End the turn",
  trade: "Trade",
  accept: "Accept an offer",
  knight: "Knight",
  decline: "Decline an offer",
  road: "Road",
  settlement: "Settlement",
  city: "City",
  buyCard: "Buy a development card",
  ship: "Ship",
  tower: "Tower",
  places: "Go to the lit places; then arrows, and Enter",
  chat: "Chat",
  mute: "Mute",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Show the whole board",
  stepBack: "Replay: a step back",
  stepOn: "Replay: a step on",
  close: "Close, or cancel",
  help: "This list",
  escapeKey: "Esc",
  soundsOn: "Sounds are on.",
  soundsOff: "Sounds are off.",
};

export const links = {
  copied: "Copied",
  copyByHand: "Now copy it",
};

export const lobby = {
  empty: "This table is empty",
  /** @param {Name} host */
  join: (host) => `Join ${host}'s game`,
  defaultGuest: "Guest",
  seats: "Seats",
  emptySeat: "Empty seat",
  you: "you",
  host: "host",
  away: "away",
  rename: "Rename",
  askName: "Your name",
  leave: "Leave",
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,
  /** @type {Record<string, string>} The menu offers these bots, in this order. */
  levels: { random: "Easy bot", standard: "Normal bot", expert: "Expert bot" },
  addBot: "Add a bot…",
  /** @param {number} seat */
  botInSeat: (seat) => `Bot in seat ${seat}`,
  yourColour: "Your colour",
  /** @param {string} name */
  colourTaken: (name) => `${name} has that colour`,
  /** @param {number} seconds */
  turnTime: (seconds) => `${seconds} s for a turn`,
  /** @param {number} offers */
  mostOffers: (offers) => `Up to ${counted(offers, "offer")} a turn`,
  randomOrder: "The order of play is drawn at the start",
  public: "Anyone can find this table",
  private: "Only those with the link can join",
  shuffle: "Shuffle the board",
  settings: "Settings",
  start: "Start the game",
  fillAndStart: "Fill up with bots and start",
};

export const menu = {
  /** @param {string} name */
  newLink: (name) => `New link for ${name}`,
  /** @param {Name} name */
  confirmNewLink: (name) => `Make a new link for ${name}? Their old one stops working, and everyone is told.`,
  /** @param {Name} name */
  sendLink: (name) => `Send it to ${name} alone.`,
};

export const offer = {
  /** @type {(give: Node, get: Node | string) => (Node | string)[]} */
  yours: (give, get) => ["You offer ", give, " for ", get],
  /** @type {(player: Node, give: Node, get: Node | string) => (Node | string)[]} */
  theirs: (player, give, get) => [player, " gives ", give, " for ", get],
  /** @type {(player: Node, give: Node, get: Node) => (Node | string)[]} */
  toYou: (player, give, get) => [player, " gives ", give, " for your ", get],
  /** @type {(give: Node, get: Node) => (Node | string)[]} This and the next follow a name. */
  counters: (give, get) => ["gives ", give, " for ", get],
  accepts: "accepts",
  /** @param {string} names */
  thinking: (names) => `Thinking: ${names}`,
  /** @param {string} names */
  declined: (names) => `Declined: ${names}`,
  trade: "Trade",
  /** @param {Name} name */
  tradeWith: (name) => `Trade with ${name}`,
  accept: "Accept",
  decline: "Decline",
  counter: "Counter",
  withdraw: "Withdraw",
  declineAll: "No more offers",
  decliningAll: "Offers are declined for you in all your games, until you turn that off in the menu.",
  gone: "The offer is off the table.",
};

export const ownTables = {
  untitled: "A table",
  undated: "From an earlier visit",
  notBegun: "Not begun",
  you: "You",
  /** @param {string} score */
  yourTurn: (score) => `Your turn: ${score}`,
  /** @type {(name: Name, score: string) => string} */
  turnOf: (name, score) => `${name}'s turn: ${score}`,
  /** @type {(name: Name, score: string) => string} */
  won: (name, score) => `${name} won: ${score}`,
  /** @param {string} score */
  over: (score) => `Over: ${score}`,
  save: "Save",
  /** @param {string} title */
  saveLabel: (title) => `Save ${title}`,
  noSaveYet: "a save shows every card, so with other people it comes after the game",
  delete: "Delete",
  /** @param {string} title */
  deleteLabel: (title) => `Delete ${title}`,
  /** @type {(title: string, isShared: boolean) => string} */
  confirmDelete: (title, isShared) => `Delete “${title}”${isShared ? " for everyone" : ""}? That can't be undone.`,
  /** @param {string} title */
  confirmForget: (title) => `Take “${title}” off this list? This browser forgets your seat there.`,
};

export const picker = {
  /** @type {(label: string, card: string) => string} */
  amount: (label, card) => `${label}: ${card}`,
  /** @type {(label: string, card: string, stock: number | undefined) => string} */
  more: (label, card, stock) => `${label}: more ${card}${stock === undefined ? "" : `, of ${stock}`}`,
  /** @type {(label: string, card: string) => string} */
  less: (label, card) => `${label}: less ${card}`,
};

export const pieces = {
  /** @type {(owner: string, kind: string, place: string) => string} */
  piece: (owner, kind, place) => `${owner}'s ${kind}: ${place}`,
  /** @type {(figure: string, tile: string) => string} */
  blocker: (figure, tile) => `The ${figure}, on ${tile}`,
};

export const places = {
  pickShip: "Pick the ship to move",
  pickDestination: "Pick where it sails to",
  pickBuilding: "Pick the building to give up",
  /** @param {string} action */
  pickPlace: (action) => `Pick a place: ${action.toLowerCase()}`,
  /** @param {string} piece */
  build: (piece) => `Build a ${piece}`,
  /** @type {(building: string | undefined, goods: string) => string} */
  mortgage: (building, goods) => `Give up the ${building} for ${goods}`,
  moveRobber: "Move the robber",
  moveGeese: "Move the geese",
  movePirate: "Move the pirate",
  moveShip: "Move this ship",
  sailHere: "Sail here",
  /** @type {(actions: string[], place: string) => string} */
  label: (actions, place) => `${actions.join(", or ")}: ${place}`,
  cancel: "Not here",
};

export const questions = {
  discardTitle: "Tap the cards to give up",
  discard: "Discard",
  /** @type {(picked: number, due: number) => string} */
  discardTally: (picked, due) => `Discard ${picked} of ${due}`,
  goldTitle: "Tap what you want of the bank's cards",
  /** @type {(card: string, isBankHidden: boolean) => string} */
  plentyTitle: (card, isBankHidden) => `${card}: ${isBankHidden ? "you may take" : "the bank has"} these`,
  take: "Take",
  /** @type {(picked: number, due: number) => string} */
  takeTally: (picked, due) => `Take ${picked} of ${due}`,
  stealTitle: "Whom do you rob?",
  /** @type {(cards: number | undefined, points: number | undefined) => string} It follows a name. */
  victim: (cards, points) => ` cards ${cards}, points ${points}`,
  /** @param {string | undefined} resource */
  takeAll: (resource) => `Take all ${resource ?? "of it"}`,
  noResource: "pick a resource first",
  /** @param {string} card */
  play: (card) => `Play ${card}`,
  nameRoll: "Name the roll",
};

export const replay = {
  play: "Play",
  pause: "Pause",
};

export const requests = {
  /** @param {Node} player */
  asksUndo: (player) => [player, " asks to take a move back"],
  /** @param {string} names */
  awaitsUndo: (names) => `Undo: waiting for ${names}`,
  allow: "Allow",
  refuse: "No",
  anyCard: "any card",
  /** @param {string} resource */
  pay: (resource) => `Pay 1 ${resource}`,
};

export const review = {
  working: "Playing each position out…",
  progress: "Reviewing the game",
  retry: "Try again",
  /** @param {number} turn */
  turn: (turn) => `Turn ${turn}`,
  yourMistakes: "Your costliest moves",
  allMistakes: "The costliest moves",
  played: "Played: ",
  better: "Better: ",
  showMine: "Only mine",
  showAll: "Everyone's moves",
  luck: "Luck",
};

export const settings = {
  mapStays: "The table's map stays, unless you paste another",
  noRules: "type or open a rule file, or choose a rule set",
  /** @type {(bytes: number) => string} */
  rulesTooLarge: (bytes) => `a rule file takes up to ${bytes >> 10} KiB`,
};

export const sheet = {
  close: "Close",
};

export const standings = {
  notes: { you: "you", bot: "bot", "bot-plays": "bot plays", away: "away" },
  /** @type {(points: number, goal: number, seen: number) => string} */
  points: (points, goal, seen) =>
    `${points} of ${goal} points${points > seen ? `, of which the others see ${seen}` : ""}`,
  /** @type {(count: number, isOverLimit: boolean) => string} */
  resourceCards: (count, isOverLimit) => counted(count, "resource card") + (isOverLimit ? ", too many for a 7" : ""),
  /** @param {number} count */
  developmentCards: (count) => counted(count, "development card"),
  /** @type {(count: number, isLargest: boolean) => string} */
  knights: (count, isLargest) => `${counted(count, "knight")} played${isLargest ? ": the largest army" : ""}`,
  /** @type {(length: number, isLongest: boolean) => string} */
  route: (length, isLongest) => `A route of ${length}${isLongest ? ": the longest road" : ""}`,
  standIn: "Let a bot play",
  /** @param {string} name */
  standInLabel: (name) => `Let a bot play for ${name}`,
};

export const statistics = {
  /** @type {(sum: number, count: number) => string} */
  timesRolled: (sum, count) => `${sum}: ${counted(count, "time")}`,
  /** @param {number} count */
  rolls: (count) => `${counted(count, "roll")}. The lines show what the odds would give.`,
  resource: "Resource",
  inBank: "In the bank",
  yourRate: "Your rate",
  /** @param {number} count */
  left: (count) => `${count} left`,
  /** @param {Node} goods */
  mortgage: (goods) => ["mortgage ", goods],
  /** @param {number} count */
  deck: (count) => `${counted(count, "development card")} left.`,
};

export const summons = {
  title: "Your move at mapkey",
};

export const tab = {
  home: "Play at mapkey",
  yourTurn: "● Your turn · mapkey",
  /** @param {string} prompt */
  table: (prompt) => `${prompt} · mapkey`,
};

export const table = {
  noSeat: "You have no seat at this table.",
  noSeatInGame: "You have no seat at this table. If you have lost yours, ask the host for a new link.",
  rematch: "There is a rematch. Leave the replay to join it.",
  /** @type {(host: Name, heir: Name | null, hasBegun: boolean) => string} A null heir is the reader. */
  handover: (host, heir, hasBegun) =>
    `${host} is away. Unless they are back within a minute, ${heir === null ? "you become" : `${heir} becomes`} the host${hasBegun ? ", and can let a bot play for them" : ""}.`,
};

export const terms = {
  /** @param {number} count */
  players: (count) => `${count} players`,
  /** @param {number} count */
  points: (count) => `${count} points`,
  /** @param {string} name */
  rules: (name) => `${name} rules`,
  timed: "timed",
};

export const trade = {
  bankTitle: "Trade with the bank",
  /** @type {(players: Node, bank: Node) => (Node | string)[]} */
  title: (players, bank) => ["Trade with ", players, bank],
  players: "Players",
  bank: "The bank",
  outOfTurnTitle: "Offer out of turn",
  counterTitle: "Your terms",
  youGive: "You give",
  youGet: "You get",
  anyCardHint: "Ask for nothing, and whoever takes it pays any one card that they choose.",
  toWhom: "To whom",
  toAll: "To all",
  toCurrent: "To whoever has the turn",
  /** @param {number | null} left */
  offer: (left) => `Offer (${left} left)`,
  offerOutOfTurn: "Offer",
  propose: "Propose this",
  /** @type {(side: "give" | "get", resource: string, note: string) => string} */
  card: (side, resource, note) => `${side === "give" ? "You give" : "You get"} ${resource} ${note}`,
  amount: "How much you get ",
  chooseBoth: "Choose both",
  notChosen: "tap what you give, and what you get",
  askingBank: "Asking the bank…",
  /** @type {(price: number, give: string, amount: number, get: string) => string} */
  exchange: (price, give, amount, get) => `Give ${price} ${give} for ${amount} ${get}`,
};
