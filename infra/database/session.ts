import * as Effect from "effect/Effect"
import {
  type Compilable,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type RawBuilder,
  sql as template,
} from "kysely"
import type { ClientBase, CustomTypesConfig } from "pg"
import type { LedgerError } from "../../domain/errors.ts"
import { databaseError } from "./errors.ts"
import { decodeJson } from "./json.ts"
import type { Schema } from "./table-types.ts"

/** Builds queries but runs none, since a session may be on a client that belongs to the caller. */
export const db: Kysely<Schema> = new Kysely<Schema>({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (kysely) => new PostgresIntrospector(kysely),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
})

/** SQL that is ready, for the one statement that is sent too often to be built each time. */
export interface Statement {
  readonly sql: string
  readonly parameters: ReadonlyArray<unknown>
  /** What to prepare it as, on a connection that is ours alone. */
  readonly name?: string
}

export type Query<Row> = Compilable<Row> | RawBuilder<Row> | Statement

export const statementOf = (query: Query<unknown>): Statement => ("compile" in query ? query.compile(db) : query)

/** Runs queries on one client, or on a pool. */
export interface Session {
  query<Row>(query: Query<Row>): Effect.Effect<Array<Row>, LedgerError>
}

export const oids = {
  boolean: 16,
  bigint: 20,
  smallint: 21,
  integer: 23,
  json: 114,
  real: 700,
  double: 701,
  numeric: 1700,
  jsonb: 3802,
} as const

/**
 * Parsers of our own, so that pg's global ones neither change nor affect us. Anything else arrives as text. It is an
 * array too, because pg hands it on as the list of parameter types, and the embedded database iterates over that.
 */
export const parsersOf = (parsers: ReadonlyMap<number, (text: string) => unknown>): CustomTypesConfig =>
  Object.assign([], { getTypeParser: (oid: number) => parsers.get(oid) ?? String })

const types = parsersOf(
  new Map<number, (text: string) => unknown>([
    [oids.boolean, (text) => text === "t"],
    [oids.bigint, Number],
    [oids.smallint, Number],
    [oids.integer, Number],
  ]),
)

export const sessionOn = (client: Pick<ClientBase, "query">, where: string, prepares = false): Session => ({
  query: <Row>(query: Query<Row>) =>
    Effect.callback<Array<Row>, LedgerError>((resume) => {
      const { sql, parameters, name } = statementOf(query)
      client.query<Row & object>({ name: prepares ? name : undefined, text: sql, values: [...parameters], types }).then(
        // Of several statements, the last one gives the rows.
        (result) => resume(Effect.succeed((Array.isArray(result) ? result.at(-1) : result).rows ?? [])),
        (error: unknown) => resume(Effect.fail(databaseError(error, where))),
      )
    }),
})

/** Rows by way of JSON, for those with lists, or with text that `encodeJson` stored. */
export const selectJson = <Row>(session: Session, query: RawBuilder<unknown>): Effect.Effect<Array<Row>, LedgerError> =>
  Effect.map(session.query(template<{ json: string }>`select to_json(t) as json from (${query}) t`), (rows) =>
    rows.map(({ json }) => decodeJson<Row>(json)),
  )

/** Lets the rest of a transaction delete from the ledger's tables, which triggers refuse to anyone else. */
export const allowDeletes: RawBuilder<unknown> = template`select loadledger.allow_deletes()`
