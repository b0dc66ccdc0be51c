import { partsIn } from "../../formats/json/parts.ts"
import type { Descriptor } from "./catalog.ts"

// A state is cut up as text, so that no number in it is rounded on its way back to the source.

/** A member of an object, or an element of an array, as it was written. */
export interface Part {
  readonly key: string | undefined
  readonly value: string
}

/** The parts of an object or an array. Any other JSON has none. */
export const partsOf = (json: string): ReadonlyArray<Part> => {
  const data = Buffer.from(json)
  return partsIn(data).map(({ key, start, end }) => ({ key, value: data.toString("utf8", start, end) }))
}

const joined = (like: string, parts: ReadonlyArray<Part>): string => {
  const inner = parts.map(({ key, value }) => (key === undefined ? value : `${JSON.stringify(key)}:${value}`)).join()
  return like.startsWith("[") ? `[${inner}]` : `{${inner}}`
}

/** Where sources keep their streams' positions, if not at the top: those made from taps, and those of databases. */
const holders = new Set(["bookmarks", "streams"])

const names = (entry: string, { name, namespace }: Descriptor): boolean => {
  const says = new Map(partsOf(entry).map((part): [unknown, unknown] => [part.key, JSON.parse(part.value)]))
  return says.get("stream_name") === name && (says.get("stream_namespace") || "") === (namespace || "")
}

/**
 * A legacy state without one stream's position, if that can be told from the rest. `isNameShared` says that a stream
 * which goes on has the same name in another namespace, so that a key does not tell.
 */
export const withoutStream = (state: string, stream: Descriptor, isNameShared: boolean): string | undefined => {
  const without = (json: string): string | undefined => {
    const parts = partsOf(json)
    const others = parts.filter(({ key, value }) =>
      key === undefined ? !names(value, stream) : isNameShared || key !== stream.name,
    )
    return others.length < parts.length ? joined(json, others) : undefined
  }
  const parts = partsOf(state)
  for (const [at, part] of parts.entries()) {
    const value = holders.has(part.key ?? "") ? without(part.value) : undefined
    if (value !== undefined) return joined(state, parts.with(at, { ...part, value }))
  }
  return without(state)
}
