// Why a table's host says no.

export class Refusal extends Error {
  /** @param {{error: string, kind: string}} reply */
  constructor({ error, kind }) {
    super(error);
    this.kind = kind;
  }
}
