import { readFileSync } from "node:fs"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import * as SchemaIssue from "effect/SchemaIssue"
import { messageOf } from "../../domain/errors.ts"
import { usageError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"

/** A setting that has no value is written either way: as null, or not at all. */
export const maybe = <S extends Schema.Top>(schema: S): Schema.optional<Schema.NullOr<S>> =>
  Schema.optional(Schema.NullOr(schema))

/** Reads a JSON file. The parser's own complaint is left out, since it quotes the text, which may be a password. */
export const readDocument = (what: string, path: string): unknown => {
  try {
    return JSON.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""))
  } catch (error) {
    const why = error instanceof SyntaxError ? "it is not valid JSON" : printable(messageOf(error))
    throw usageError(`Cannot read the ${what} ${printable(path)}: ${why}.`)
  }
}

/** Checks a document's shape. A refusal names the place in it, and never the value there. */
export const decodeDocument = <A>(what: string, schema: Schema.Decoder<A>, document: unknown): A => {
  const result = Schema.decodeUnknownResult(schema)(document)
  if (Result.isSuccess(result)) return result.success
  const [issue] = SchemaIssue.makeFormatterStandardSchemaV1()(result.failure.issue).issues
  const place = issue?.path?.map(String).join(".") || "its top level"
  throw usageError(`The ${what} is wrong at ${printable(place)}: ${printable(issue?.message ?? "")}.`)
}
