import { JsonScanner } from "../formats/json/json-scanner.ts"
import type { Line } from "../formats/json/lines.ts"

const types = "RECORD|STATE|SCHEMA|BATCH|ACTIVATE_VERSION|TRACE|CONTROL|CONNECTION_STATUS"

/** The quotes may be Python's, or escaped, as in a message that was encoded twice. */
const messageType = new RegExp(String.raw`\btype\\?["']?\s*:\s*\\?["'](?:${types})\\?["']`, "i")
const payload = /"(?:record|state)"\s*:\s*\{/

const unescaped = (text: string): string =>
  text.replace(/\\u00([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))

/** A line with empty quotes for each of its whole JSON objects, or `undefined` if one of them breaks off. */
const besideObjects = ({ data, start, end }: Line, text: string): string | undefined => {
  const [scanner, opening] = [new JsonScanner(), /\{\s*(?:"|$)/g]
  let [rest, from] = ["", 0]
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    scanner.begin(data, start + found.index, end)
    if (!scanner.value(-1)) return undefined
    rest += `${text.slice(from, found.index)}""`
    opening.lastIndex = from = scanner.at - start
  }
  return rest + text.slice(from)
}

const closesMoreThanItOpens = (text: string): boolean => text.split("}").length > text.split("{").length

/**
 * Whether a line is only something that a source printed, such as a library's warning. One that may hold a message, or
 * the head or tail of one, is not: passing over it would lose a record in silence.
 */
export const isPrint = (line: Line): boolean => {
  // In this encoding a character's place is its byte's.
  const text = line.data.toString("latin1", line.start, line.end)
  if ([messageType, payload].some((sign) => sign.test(unescaped(text)))) return false
  const rest = besideObjects(line, text)
  return rest !== undefined && !(closesMoreThanItOpens(rest) && /"|\}\}$/.test(rest))
}
