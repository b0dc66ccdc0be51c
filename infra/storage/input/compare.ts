import type { Hash } from "node:crypto"
import { groupUnder } from "../../../domain/group.ts"
import { CLOSE_BRACE, CLOSE_BRACKET, COMMA, CR, LF, OPEN_BRACE, SPACE, TAB } from "../../../domain/rows/ascii.ts"
import { digestOf, newHash } from "./bookmark.ts"
import { gather } from "./bytes.ts"
import type { Known } from "./file-entry.ts"
import { recycle } from "./pooled-blocks.ts"
import type { TextFile } from "./text-file.ts"

/** That a file begins with all that was loaded of a known one. */
export interface Match {
  readonly known: Known
  /** The hash of that text, unless the file is just as it was when it had been loaded to its end. */
  readonly hash: Hash | undefined
}

/** Known files by their loaded text, so that a file is compared with any number of them in one pass. */
export class Candidates {
  readonly #byDigest: ReadonlyMap<string, ReadonlyArray<Known>>
  readonly #offsets: ReadonlyArray<number>

  constructor(known: ReadonlyArray<Known>) {
    this.#byDigest = groupUnder(known, ({ entry }) => [entry.sha256])
    this.#offsets = [...new Set(known.map(({ entry }) => entry.offset))].sort((a, b) => a - b)
  }

  /** The longest first. */
  async matching(file: TextFile): Promise<ReadonlyArray<Match>> {
    const { blocks } = file.peek()
    const hash = newHash()
    const matches: Array<Match> = []
    let [rest, offset]: [Buffer, number] = [Buffer.alloc(0), 0]
    let last: number | undefined
    try {
      for (const end of this.#offsets) {
        while (offset < end) {
          const block = await gather(blocks, 1, rest)
          if (block.length === 0) return matches.reverse()
          const loaded = block.subarray(0, end - offset)
          hash.update(loaded)
          last = loaded.at(-1)
          offset += loaded.length
          rest = block.subarray(loaded.length)
          if (rest.length === 0) recycle(block)
        }
        const alike = this.#byDigest.get(digestOf(hash))
        if (!alike) continue
        rest = await gather(blocks, maxTailBytes, rest)
        const whole = rest.length < maxTailBytes ? digestOf(hash.copy().update(rest)) : "too long"
        const begun = endsRecord(last, rest) || offset === 0 ? hash.copy() : undefined
        for (const known of alike.toReversed())
          if (known.entry.whole === whole) matches.push({ known, hash: undefined })
          else if (begun) matches.push({ known, hash: begun })
      }
      return matches.reverse()
    } finally {
      await blocks.return()
    }
  }
}

const maxTailBytes = 2 ** 20

/** A last line `2,2` that has become `2,20` leaves the digest as it was. Only what follows it shows the edit. */
const endsRecord = (last: number | undefined, after: Buffer): boolean => {
  const next = after.find((byte) => byte !== SPACE && byte !== TAB)
  const closesValue = last === CLOSE_BRACE && (next === COMMA || next === CLOSE_BRACKET || next === OPEN_BRACE)
  return next === undefined || next === LF || next === CR || closesValue
}

/** The length and the SHA-256 of all of a file's text. */
export const wholeOf = async (file: TextFile): Promise<{ readonly offset: number; readonly sha256: string }> => {
  const hash = newHash()
  let offset = 0
  for await (const block of file.peek().blocks) {
    hash.update(block)
    offset += block.length
    recycle(block)
  }
  return { offset, sha256: digestOf(hash) }
}

/** The hash of each of some stretches of a file's text, which are in order and do not overlap. */
export const hashesOf = async (
  file: TextFile,
  stretches: ReadonlyArray<readonly [from: number, to: number]>,
): Promise<ReadonlyArray<Hash>> => {
  const hashes = stretches.map(newHash)
  let [offset, first] = [0, 0]
  for await (const block of file.peek().blocks) {
    const end = offset + block.length
    for (let at = first; (stretches[at]?.[0] ?? Infinity) < end; at++) {
      const [from = 0, to = 0] = stretches[at] ?? []
      hashes[at]?.update(block.subarray(Math.max(0, from - offset), to - offset))
      if (to <= end) first = at + 1
    }
    recycle(block)
    offset = end
    if (first === stretches.length) break
  }
  return hashes
}
