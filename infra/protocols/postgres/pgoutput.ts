import { dataError, type LoadError } from "../../../domain/load-error.ts"
import { type Cells, Form } from "../../../domain/rows/cells.ts"

// The messages of a logical replication stream, in version 1 of the protocol. Each function is given a message's bounds,
// and throws where it would read beyond them.

/** A position in the write-ahead log. A number holds it exactly up to 8 PiB. */
export type Lsn = number

export const parseLsn = (text: string): Lsn =>
  text.split("/").reduce((high, part) => high * 2 ** 32 + Number.parseInt(part, 16), 0)

export const formatLsn = (lsn: Lsn): string =>
  [Math.floor(lsn / 2 ** 32), lsn % 2 ** 32].map((half) => half.toString(16).toUpperCase()).join("/")

const code = (letter: string): number => letter.charCodeAt(0)

export const Message = {
  keepalive: code("k"),
  begin: code("B"),
  commit: code("C"),
  relation: code("R"),
  insert: code("I"),
  update: code("U"),
  delete: code("D"),
  truncate: code("T"),
  type: code("Y"),
  origin: code("O"),
} as const

const walData = code("w")
/** Of a message that carries WAL data: its letter, two positions and a time. */
const headBytes = 25
/** A change's head, its letter and its table's id. */
export const changeHeadBytes: number = headBytes + 5

export const garbled = (): LoadError =>
  dataError("The source has sent a replication message that loadledger cannot read. Nothing of it was loaded.")

const need = (at: number, bytes: number, end: number): number => {
  if (bytes < 0 || at + bytes > end) throw garbled()
  return at
}

const int64At = (data: Buffer, at: number, end: number): number =>
  data.readUInt32BE(need(at, 8, end)) * 2 ** 32 + data.readUInt32BE(at + 4)

/** A log would have to hold 8 PiB to go beyond what a number has every digit of. */
const lsnAt = (data: Buffer, at: number, end: number): Lsn => {
  const lsn = int64At(data, at, end)
  if (!Number.isSafeInteger(lsn)) throw garbled()
  return lsn
}

/** One of `Message`, or any other number for a message that is unknown. */
export const kindAt = (data: Buffer, start: number, end: number): number => {
  if (data[start] === walData) return data[need(start + headBytes, 1, end)] ?? 0
  return start < end && data[start] === Message.keepalive ? Message.keepalive : 0
}

/** All commits before `lsn` have been sent. */
export const keepaliveAt = (data: Buffer, start: number, end: number): { lsn: Lsn; wantsReply: boolean } => ({
  lsn: lsnAt(data, start + 1, end),
  wantsReply: data[need(start + 17, 1, end)] === 1,
})

/** A transaction, by where its commit's record begins and by that commit's time. */
export interface Commit {
  readonly lsn: Lsn
  /** Since 2000. */
  readonly microseconds: number
}

const epochMs = Date.UTC(2000, 0, 1)

export const timeOf = ({ microseconds }: Commit): number => epochMs + microseconds / 1000

export const beginAt = (data: Buffer, start: number, end: number): Commit => ({
  lsn: lsnAt(data, start + headBytes + 1, end),
  microseconds: int64At(data, start + headBytes + 9, end),
})

/** Where a commit's record ends. */
export const commitEndAt = (data: Buffer, start: number, end: number): Lsn => lsnAt(data, start + headBytes + 10, end)

export const tableIdAt = (data: Buffer, start: number, end: number): number =>
  data.readUInt32BE(need(start + headBytes + 1, 4, end))

export const truncatedAt = (data: Buffer, start: number, end: number): ReadonlyArray<number> => {
  const count = tableIdAt(data, start, end)
  const first = need(start + changeHeadBytes + 1, 4 * count, end)
  return Array.from({ length: count }, (_, at) => data.readUInt32BE(first + 4 * at))
}

/** A table as it was when the changes that follow were made. */
export interface Relation {
  readonly id: number
  readonly schema: string
  readonly name: string
  readonly identity: string
  readonly columns: ReadonlyArray<{ name: string; typeId: number; modifier: number; isKey: boolean }>
  /** The partition that the next change is to. It is described right behind its table. */
  readonly leaves: Array<number>
}

export const relationAt = (data: Buffer, start: number, end: number): Relation => {
  let at = start + changeHeadBytes
  const take = (bytes: number): number => need((at += bytes) - bytes, bytes, end)
  const text = (): string => {
    const from = take(1 + data.subarray(at, end).indexOf(0) || -1)
    return data.toString("utf8", from, at - 1)
  }
  const [id, schema, name] = [tableIdAt(data, start, end), text(), text()]
  const identity = String.fromCharCode(data.readUInt8(take(1)))
  const columns = Array.from({ length: data.readUInt16BE(take(2)) }, () => ({
    isKey: (data.readUInt8(take(1)) & 1) === 1,
    name: text(),
    typeId: data.readUInt32BE(take(4)),
    modifier: data.readInt32BE(take(4)),
  }))
  return { id, schema, name, identity, columns, leaves: [] }
}

const [nothing, unchanged, inText, newRow] = [code("n"), code("u"), code("t"), code("N")]

/** Whether the row at a place of a change is the new one. Otherwise it is the old one, or its key. */
export const isNewAt = (data: Buffer, at: number): boolean => data[at] === newRow

/**
 * Finds the values of a row of up to `width` columns, and returns where it ends. One that is unchanged and was not sent
 * is absent, and those that the row is too old to have are null.
 */
export const readRow = (data: Buffer, start: number, end: number, cells: Cells, width: number): number => {
  const count = data.readUInt16BE(need(start + 1, 2, end))
  if (count > width) throw garbled()
  let at = start + 3
  for (let field = 0; field < count; field++) {
    const kind = data[need(at++, 1, end)]
    if (kind === inText) {
      const bytes = data.readInt32BE(need(at, 4, end))
      at = need(at + 4, bytes, end) + bytes
      cells.set(field, Form.bare, at - bytes, at)
    } else if (kind === nothing || kind === unchanged)
      cells.set(field, kind === nothing ? Form.null : Form.absent, 0, 0)
    else throw garbled()
  }
  for (let field = count; field < width; field++) cells.set(field, Form.null, 0, 0)
  return at
}

/** Tells the server how far the stream has been received, and how far the slot may move. 0 moves it nowhere. */
export const statusMessage = (received: Lsn, released: Lsn, wantsReply: boolean): Buffer => {
  const message = Buffer.alloc(34)
  message.write("r")
  const times = [received, released, released, 1000 * (Date.now() - epochMs)]
  for (const [at, value] of times.entries()) message.writeBigUInt64BE(BigInt(value), 1 + 8 * at)
  message[33] = Number(wantsReply)
  return message
}
