import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { dataError, type LoadError } from "../../../domain/load-error.ts"
import { type Commit, formatLsn, type Lsn, parseLsn } from "./pgoutput.ts"

/** How far a source's changes have been loaded. */
export interface Position {
  /** The cluster's identifier and its timeline. A position means nothing in another. */
  readonly system: string
  /** Every commit before it is loaded, and none after. */
  readonly lsn: Lsn
  /** The last of those commits, by which a source that has been restored gives itself away. */
  readonly last: Commit | undefined
}

const LsnText = Schema.String.check(Schema.isPattern(/^[\dA-F]{1,8}\/[\dA-F]{1,8}$/))
const decode = Schema.decodeUnknownOption(
  Schema.fromJsonString(
    Schema.Struct({
      lsn: LsnText,
      system: Schema.String,
      last: Schema.optionalKey(Schema.Tuple([LsnText, Schema.Number])),
    }),
  ),
)

export const cursorOf = ({ lsn, system, last }: Position): string =>
  JSON.stringify({ lsn: formatLsn(lsn), system, last: last && [formatLsn(last.lsn), last.microseconds] })

/** Nothing, if the cursor is of another kind of source. */
export const positionIn = (cursor: string): Position | undefined => {
  const found = Option.getOrUndefined(decode(cursor))
  const last = found?.last && { lsn: parseLsn(found.last[0]), microseconds: found.last[1] }
  return found && { system: found.system, lsn: parseLsn(found.lsn), last }
}

/** The refusal to go on where that might leave changes out. */
export const gapError = (cause: string): LoadError =>
  dataError(`${cause}, so going on could leave changes out. Pass --restart to copy the tables anew.`)

/**
 * A slot sends again what it was not told is loaded, which after a crash of the source may be a lot. That must be the
 * history that the cursor came from: its last commit, and then no other.
 */
export class Resending {
  readonly #position: Position
  #isLastDue: boolean

  constructor(position: Position, slotAt: Lsn) {
    this.#position = position
    this.#isLastDue = position.last !== undefined && slotAt <= position.last.lsn
  }

  /** Takes a transaction from before the cursor. */
  skip({ lsn, microseconds }: Commit): void {
    const { last } = this.#position
    if (!last || lsn > last.lsn || (lsn === last.lsn && microseconds !== last.microseconds)) throw this.#restored()
    if (lsn === last.lsn) this.#isLastDue = false
  }

  /** The stream has reached the cursor. */
  end(): void {
    if (this.#isLastDue) throw this.#restored()
  }

  #restored(): LoadError {
    return gapError("The source has other transactions than those that were loaded, as after a restore")
  }
}
