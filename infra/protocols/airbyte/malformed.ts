import { dataError, type LoadError } from "../../../domain/load-error.ts"
import { maxNesting } from "../../../domain/rows/limits.ts"
import { figure } from "../../../domain/text.ts"
import { JsonScanner } from "../../formats/json/json-scanner.ts"
import type { Line } from "../../formats/json/lines.ts"
import { theInput } from "../inbox.ts"

/** Says where a line goes wrong without quoting it, since it may be the very message that holds a new token. */
export const malformed = ({ data, start, end, number }: Line): LoadError => {
  const scanner = new JsonScanner()
  scanner.begin(data, start, end)
  const isWhole = scanner.value(-1) && scanner.peek() < 0
  const where = scanner.at >= end ? "it ends too early" : `it goes wrong at byte ${figure(scanner.at - start + 1)}`
  const flaw = scanner.tooDeep
    ? `is nested more than ${maxNesting} deep, which is the limit`
    : isWhole
      ? "is not a JSON object"
      : `is not valid JSON: ${where}`
  return dataError(`Line ${number} of ${theInput} ${flaw}. Have the source print each message on a line of its own.`)
}
