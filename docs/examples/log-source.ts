import { createReadStream } from "node:fs"
import type { Pages, Row } from "loadledger"

const rowOf = (line: string): Row =>
  Object.fromEntries(
    Array.from(line.matchAll(/(\w+)=(?:"([^"]*)"|(\S*))/g), ([, key, quoted, bare]) => [key, quoted ?? bare]),
  )

/** A log that only grows, with lines such as `level=info msg="signed in"`. The cursor counts the bytes that are loaded. */
export const logLines = (path: string, pageBytes = 2 ** 20): Pages =>
  async function* ({ cursor, signal }) {
    let offset = Number(cursor("log") ?? 0)
    let rest = Buffer.alloc(0)
    for await (const block of createReadStream(path, { start: offset, highWaterMark: pageBytes, signal })) {
      const data = Buffer.concat([rest, block])
      // A line that is still being written waits for its end, in this run or the next.
      const end = data.lastIndexOf("\n") + 1
      const lines = data
        .toString("utf8", 0, end)
        .split("\n")
        .filter((line) => line.trim() !== "")
      rest = data.subarray(end)
      offset += end
      yield { stream: "log", rows: lines.map(rowOf), cursor: String(offset) }
    }
  }
