/** A number that a JavaScript number would round, such as 0.12345678901234567890. It goes back as it came. */
export class ExactNumber {
  readonly digits: string

  constructor(digits: string) {
    if (!/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(digits)) throw new TypeError("That is no number in JSON's form.")
    this.digits = digits
  }

  toString(): string {
    return this.digits
  }

  /** The nearest JavaScript number, for arithmetic and comparisons. */
  valueOf(): number {
    return Number(this.digits)
  }

  /** `JSON.stringify` would have to make it a string or round it, so it throws, as for a bigint. */
  toJSON(): never {
    throw new TypeError(`JSON.stringify cannot write the number ${this.digits} unchanged. Use toJson from loadledger.`)
  }

  /** What pg sends for it as a parameter. */
  toPostgres(): string {
    return this.digits
  }
}

const significant = (text: string): string =>
  text
    .replace(/e.*/i, "")
    .replace(/\D/g, "")
    .replace(/^0+|0+$/g, "")

/** A number in JSON's form as a JavaScript value: a number if that has the same digits, else a bigint or an `ExactNumber`. */
export const exactly = (text: string): number | bigint | ExactNumber => {
  const value = Number(text)
  if (/^-?\d+$/.test(text)) return Number.isSafeInteger(value) ? value : BigInt(text)
  return Number.isFinite(value) && significant(String(value)) === significant(text) ? value : new ExactNumber(text)
}
