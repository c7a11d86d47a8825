// Which sheet shows. What the game asks comes before what the player has asked for.

import { tell } from "../dom.js";
import * as ending from "./ending.js";
import * as habits from "./habits.js";
import * as offer from "./offer.js";
import * as questions from "./questions.js";
import * as sheet from "./sheet.js";
import * as store from "./store.js";
import * as trade from "./trade.js";

/** The news of the end that has been shown. */
let announced = "";

function askedFor() {
  const { game, hand } = store.table;
  if (game?.ending) return sheet.asked === "ending" ? ending.results : undefined;
  if (!game || !hand) return undefined;
  if (sheet.asked === "counter") return game.offer && !hand.no_counter ? trade.counter(hand, game.offer) : undefined;
  if (game.offer) return undefined;
  if (sheet.asked === "trade") return hand.no_trade ? undefined : trade.proposal(hand);
  if (sheet.asked === "loaded") return hand.loaded_dice ? questions.namedRoll(game) : undefined;
  const held = hand.cards.find(({ card }) => card === sheet.asked);
  return held && questions.card(game, held);
}

function current() {
  const { game, hand, rematch } = store.table;
  if (!game || store.isReplaying()) return undefined;
  if (game.ending && announced !== `over ${rematch}`) {
    announced = `over ${rematch}`;
    sheet.presume("ending");
  }
  const due = hand && store.isAwaited() && questions.due(game, hand);
  const asked = due ? undefined : askedFor();
  if (sheet.asked === "counter" && !game.offer) tell("The offer is off the table.");
  if (!asked) sheet.presume(undefined);
  return due || asked || (game.offer && !habits.isDecliningAll ? offer.onTheTable : undefined);
}

export const setUp = () => store.on("table", () => sheet.show(current()));
