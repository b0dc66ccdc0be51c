import * as Predicate from "effect/Predicate"
import { namesPlace } from "../../domain/cursor-text.ts"
import { quoted } from "../../domain/text.ts"
import { type Cursor, type Start, usageError } from "../kit.ts"

const mixed = "A source has either a cursor for each stream or one shared cursor, and this one has used both."

/**
 * Hands a source its cursors, and turns those of its pages into the load's. Only a source that has asked for a cursor
 * can be resuming from it, so one that has not is refused wherever that would lose rows or repeat them.
 */
export class PageCursors {
  readonly #start: Start
  /** By stream. `undefined` stands for the shared cursor. */
  readonly #asked = new Set<string | undefined>()
  readonly #newest = new Map<string | undefined, string | undefined>()

  constructor(start: Start) {
    this.#start = start
  }

  get isShared(): boolean {
    return this.#asked.has(undefined)
  }

  /** The source's `cursor`. */
  readonly ofStream = (stream: string): string | undefined => {
    if (!Predicate.isString(stream))
      throw usageError('Each stream has its own cursor. Ask for it by name, as in cursor("orders").')
    if (this.isShared) throw usageError(mixed)
    const { cursors, sharedCursor } = this.#start.point
    // It may be a place in any of the streams, and this one would skip its own rows up to there.
    if (sharedCursor !== null && cursors.length === 0)
      throw usageError(
        "The pipeline has one shared cursor, and none for each stream. Call sharedCursor(), or pass --restart, or name another --pipeline.",
      )
    this.#asked.add(stream)
    return this.#start.cursor(stream)
  }

  /** The source's `sharedCursor`. */
  readonly shared = (): string | undefined => {
    const { cursors, sharedCursor } = this.#start.point
    if (!this.isShared && this.#asked.size + this.#newest.size > 0)
      throw usageError(`${mixed} Call sharedCursor() before the first page, and do not call cursor().`)
    if (cursors.length > 0)
      throw usageError(
        "The pipeline has a cursor for each stream, and no shared one. Call cursor(stream), or pass --restart, or name another --pipeline.",
      )
    this.#asked.add(undefined)
    return sharedCursor ?? undefined
  }

  /** Hears of a page before its rows go on, and gives the cursor that is to follow them, if there is one. */
  after(stream: string, given: string | null | undefined): Cursor | undefined {
    const lane = this.isShared ? undefined : stream
    if (!this.#newest.has(lane)) this.#begin(lane, stream)
    // A run that resumed from the same cursor as before would read these rows again, so it does not cover them.
    if (!namesPlace(given) || given === this.#newest.get(lane)) return undefined
    // This source will send everything again, so an interrupted overwrite must keep none of it.
    if (!this.#asked.has(lane) && this.#start.replaces(stream)) return undefined
    this.#newest.set(lane, given)
    return { stream: lane, cursor: given }
  }

  #begin(lane: string | undefined, stream: string): void {
    const start = this.#start
    const [name, stored] = [quoted(stream), start.cursor(stream)]
    this.#newest.set(lane, stored)
    if (this.#asked.has(lane)) return
    if (this.#asked.size > 0)
      throw usageError(
        `The source has asked for other streams' cursors, but not for that of ${name}. If its rows are fetched for another stream's, use sharedCursor() for both. If not, call cursor(${name}) before its first page. Then pass --restart, since a cursor may have moved past its rows.`,
      )
    if (stored !== undefined && (start.replaces(stream) || !start.takesRepeats(stream)))
      throw usageError(
        `The source has not asked for a cursor, so it may send rows of ${name} that are loaded already. None were added. Begin after cursor(${name}), or pass rereads: "append" if that is wanted.`,
      )
  }
}
