import type { Piece } from "../../../records/cells.ts"
import type { BadRecord } from "../../postgres/encode.ts"
import type { ObjectFormat } from "../object-format.ts"

/** Records that go into one object together. */
export interface Pieces {
  readonly pieces: ReadonlyArray<Piece>
}

/** Records that have been judged, and are ready to be written. */
export interface Prepared<Body> {
  /** An object holds records of one signature. */
  readonly signature: string
  readonly body: Body
  readonly rows: number
  readonly bad: ReadonlyArray<BadRecord>
}

type Bytes = ReadonlyArray<Uint8Array>

/** Turns the bodies of one object into its bytes. */
export interface Encoder<Body> {
  write(body: Body): Bytes | Promise<Bytes>
  close(): Bytes
}

/** A file format, without the bookkeeping that all formats share. */
export interface Encoding<Body> extends Pick<ObjectFormat<Pieces>, "extension" | "contentType"> {
  prepare(pieces: ReadonlyArray<Piece>): Prepared<Body>
  open(): Encoder<Body>
}

/** `tolerate` throws if the load may not reject these records. */
export const formatOf = <Body>(
  encoding: Encoding<Body>,
  tolerate: (bad: ReadonlyArray<BadRecord>) => void,
): ObjectFormat<Pieces> => {
  // Only preparing records shows whether they fit the open object, and the one that takes them may be the next.
  const waiting = new WeakMap<Pieces, Prepared<Body>>()
  const prepared = (item: Pieces): Prepared<Body> => {
    const result = waiting.get(item) ?? encoding.prepare(item.pieces)
    waiting.set(item, result)
    return result
  }

  return {
    extension: encoding.extension,
    contentType: encoding.contentType,
    open: () => {
      const encoder = encoding.open()
      let current: string | undefined
      return {
        accepts: (item) => current === undefined || prepared(item).signature === current,
        write: async ({ items, reject }) => {
          const written = { bytes: new Array<Uint8Array>(), rows: 0 }
          for (const item of items) {
            const { signature, body, rows, bad } = prepared(item)
            waiting.delete(item)
            tolerate(bad)
            for (const record of bad) reject(record)
            if (rows === 0) continue
            current = signature
            written.bytes.push(...(await encoder.write(body)))
            written.rows += rows
          }
          return written
        },
        close: () => Promise.resolve(encoder.close()),
      }
    },
  }
}
