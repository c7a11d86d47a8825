// A worker, as the page sees it. One that fails or is stopped is replaced at the next order.

import { workers as phrases } from "./phrases.js";

/** @import { Order, Reply, Result } from "./worker.js" */

export class Unreachable extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(phrases.failed(cause instanceof Error ? cause.message : cause));
  }
}

/** The module has a bug, or lacks the code that was needed. */
export class Trapped extends Unreachable {}

export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (result: Result) => void, reject: (reason: unknown) => void}[]} */
  #waiting = [];
  /** @type {AbortSignal | undefined} */
  #signal;
  /** @type {() => Promise<WebAssembly.Module>} */
  #compiled;

  /**
   * @param {() => Promise<WebAssembly.Module>} compiled
   * @param {AbortSignal} [signal] It ends the helper for good.
   */
  constructor(compiled, signal) {
    this.#compiled = compiled;
    this.#signal = signal;
    signal?.addEventListener("abort", () => this.stop(signal.reason));
  }

  /** @type {(order: Order) => Promise<Result>} */
  async call(order) {
    try {
      const module = await this.#compiled();
      if (!this.#worker && !this.#signal?.aborted) this.#start(module);
    } catch (error) {
      throw new Unreachable(error);
    }
    this.#signal?.throwIfAborted();
    return this.#send(order);
  }

  /** @param {unknown} reason */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    const worker = (this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Unreachable(event.message ?? phrases.noScript));
    };
    // The order that follows fails with it.
    this.#send({ module }).catch(() => {});
  }

  /** @type {(order: Order) => Promise<Result>} */
  #send(order) {
    return new Promise((resolve, reject) => {
      this.#worker?.postMessage(order);
      this.#waiting.push({ resolve, reject });
    });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if ("failure" in reply) this.stop(new (reply.isTrap ? Trapped : Unreachable)(reply.failure));
    else if ("refusal" in reply) this.#waiting.shift()?.reject(new Error(reply.refusal));
    else this.#waiting.shift()?.resolve(reply.done);
  }
}
