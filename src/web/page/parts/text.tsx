import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { counted, duration, figure, printable } from "../../../../domain/text.ts"

const dayMs = 86_400_000

export const timeOf = (at: string | number): string => new Date(at).toLocaleTimeString("en-GB")

export const dateAndTimeOf = (at: string | number): string =>
  `${new Date(at).toLocaleDateString("en-CA")} ${timeOf(at)}`

/** "12 s", "5 m", "3 days". It is coarse, so that it seldom changes under a reader's eyes. */
export const ageOf = (ms: number): string => {
  if (ms >= 2 * dayMs) return counted(Math.floor(ms / dayMs), "day")
  return ms < 60_000 ? `${Math.max(0, Math.floor(ms / 1000))} s` : duration(ms).replace(/^(\d+ \w) .*/, "$1")
}

export const bytesOf = (bytes: number): string => {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(1, bytes)) / 10))
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(1)} ${"KMGT"[power - 1]}iB`
}

/** Line breaks and tabs stay what they are, and other control characters are spelt out. */
export const withLines = (text: string): string => text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable)

const beginning = /^(?:[^\n]*\n){0,5}[^\n]*/

/** A user's text of any length. A long one shows its beginning, and the rest on request. */
export const LongText = ({ text, most = 400 }: { readonly text: string; readonly most?: number }): VNode => {
  const [isOpen, setOpen] = useState(false)
  const short = beginning.exec(text.slice(0, most).replace(/\p{Cs}$/u, ""))?.[0] ?? ""
  const isLong = short.length < text.trimEnd().length
  return (
    <>
      <span class="lines">{isLong && !isOpen ? `${withLines(short)}…` : withLines(text)}</span>
      {isLong && (
        <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Show less" : `Show all ${counted(text.length, "character")}`}
        </button>
      )}
    </>
  )
}

const filePlace = /^\{"file":"(?:[^"\\]|\\.)*?([^"\\/]+)","line":(\d+),"offset":\d+\}$/

/** A file load's cursor is put in words. Any other is its source's own. */
export const Cursor = ({ cursor }: { readonly cursor: string }): VNode => {
  const [, name, line] = filePlace.exec(cursor) ?? []
  return name === undefined ? (
    <code>
      <LongText text={cursor} most={80} />
    </code>
  ) : (
    <span title={printable(cursor)}>{`line ${figure(Number(line))} of ${printable(name)}`}</span>
  )
}
