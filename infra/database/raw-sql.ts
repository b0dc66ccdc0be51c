import * as Effect from "effect/Effect"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { Connection, DatabaseService } from "./database.ts"
import { databaseError } from "./errors.ts"
import { oids, parsersOf } from "./session.ts"

/** The result of a user's last statement, with every value as Postgres prints it. */
export interface RawResult {
  /** Such as `INSERT 3`. */
  readonly tag: string
  readonly columns: ReadonlyArray<{ readonly name: string; readonly form: "number" | "boolean" | "json" | "text" }>
  readonly rows: ReadonlyArray<ReadonlyArray<string | null>>
}

const forms = new Map<number, RawResult["columns"][number]["form"]>([
  ...[oids.smallint, oids.integer, oids.bigint, oids.real, oids.double, oids.numeric].map(
    (oid) => [oid, "number"] as const,
  ),
  [oids.boolean, "boolean"],
  [oids.json, "json"],
  [oids.jsonb, "json"],
])

const copyOnStdio = /(^|;)\s*copy\b[^;]*\b(stdin|stdout)\b/i
const comments = /--[^\n]*|\/\*.*?\*\//gs

const runOn = Effect.fnUntraced(function* (
  client: Connection["client"],
  where: string,
  text: string,
): Effect.fn.Return<RawResult, LedgerError> {
  const results = yield* Effect.tryPromise({
    try: () => client.query<Array<string | null>>({ text, rowMode: "array", types: parsersOf(new Map()) }),
    catch: (error) => databaseError(error, where),
  })
  if (client.getTransactionStatus() !== "I") {
    return yield* Effect.fail(
      invalidArgument("The transaction was left open, so it was rolled back. End it with COMMIT."),
    )
  }
  // Several statements give an array of results, which pg's types do not say.
  const last = [results].flat().at(-1) ?? results
  return {
    tag: [last.command, last.rowCount].filter((part) => part !== null).join(" "),
    columns: last.fields.map(({ name, dataTypeID }) => ({ name, form: forms.get(dataTypeID) ?? "text" })),
    rows: last.rows,
  }
})

/** Runs the user's own SQL, as it is. */
export const runRawSql = (database: DatabaseService, text: string): Effect.Effect<RawResult, LedgerError> =>
  copyOnStdio.test(text) || copyOnStdio.test(text.replace(comments, " "))
    ? Effect.fail(
        invalidArgument("COPY cannot use stdin or stdout here. Use `loadledger load`, or a SELECT with --json."),
      )
    : database.withConnection("data", ({ client }) => runOn(client, database.description, text))
