// Planning a shuffle takes far longer than drawing a board, so the last few plans are kept.

import * as given from "./arguments.js";
import { call } from "./boards.js";

/** @import { Native } from "../dist/boards.js" */
/** @typedef {{native: unknown, dealer: Native.Dealer, warnings: string[]}} Plan */
/** @typedef {{board: string | undefined, order: string, name: string}} Order */

const MOST_KEPT = 16;
const OPTIONS = { ...given.SHUFFLE, optimize: given.flag };

/** @type {Map<string, Plan>} The one that was used last is last. */
const plans = new Map();
/** @type {{options: Record<string, unknown>, count: number, order: Order} | undefined} */
let lastRead;
/** @type {{order: Order, plan: Plan} | undefined} */
let lastPlanned;

/** @param {Record<string, unknown>} options An array may have changed, so it is never the same. */
function isAsLast(options) {
  let count = 0;
  for (const name in options) {
    const value = options[name];
    if (name !== "seed" && name !== "onWarning" && (Array.isArray(value) || value !== lastRead?.options[name]))
      return false;
    count++;
  }
  return count > 0 && count === lastRead?.count && hasAll(options, lastRead.options);
}

/** @type {(options: object, others: object) => boolean} */
function hasAll(options, others) {
  for (const name in others) if (!(name in options)) return false;
  return true;
}

/** @type {(options: Record<string, unknown>) => Order} Reading options would take longer than a shuffle too. */
export function orderOf(options) {
  if (options && lastRead && isAsLast(options)) return lastRead.order;
  const stated = given.read(options, OPTIONS);
  const [board, order] = [stated.board, given.order({ ...stated, board: undefined, seed: undefined })];
  const name = board === undefined ? order : `${order}\n${board}`;
  lastRead = { options: { ...options }, count: Object.keys(options).length, order: { board, order, name } };
  return lastRead.order;
}

/** @type {(order: Order) => Plan} */
export const planOf = (order) =>
  call((native) => {
    if (lastPlanned?.order === order && lastPlanned.plan.native === native) return lastPlanned.plan;
    if (lastPlanned?.plan.native !== native) plans.clear();
    let plan = plans.get(order.name);
    if (!plan) {
      const guesses = order.board === undefined ? [] : JSON.parse(native.key(order.board)).warnings;
      const dealer = new native.Dealer(order.board, order.order);
      plan = { native, dealer, warnings: [...guesses, ...JSON.parse(dealer.warnings())] };
    }
    plans.delete(order.name);
    plans.set(order.name, plan);
    for (const [name, { dealer }] of plans) if (plans.size > MOST_KEPT && plans.delete(name)) dealer.free();
    lastPlanned = { order, plan };
    return plan;
  });
