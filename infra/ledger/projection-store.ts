import * as Effect from "effect/Effect"
import { type RawBuilder, sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Definition, HeldProjection, ProjectionStore } from "../../domain/ports/log-reader.ts"
import { type Place, wholeHistory } from "../../domain/read/place.ts"
import type { ProjectionView } from "../../domain/read-api.ts"
import { type DatabaseService, pooled, transaction } from "../database/database.ts"
import { databaseError } from "../database/errors.ts"
import { encodeText, fromColumns } from "../database/json.ts"
import { allowDeletes, type Session, selectJson } from "../database/session.ts"
import { lend } from "./lent-transaction.ts"
import { withDates } from "./views.ts"

const startsKey = sql`hashtextextended('loadledger projections', 0)`

/** A prune holds this, so that no projection begins to read runs which it has already decided to remove. */
export const keepProjectionsFromStarting: RawBuilder<unknown> = sql`select pg_advisory_xact_lock_shared(${startsKey})`
const waitForPrunes = sql`select pg_advisory_xact_lock(${startsKey})`

const placesOf = (name: string): RawBuilder<unknown> =>
  sql`select pipeline, run, seq, id, stamp, is_end as "isEnd" from loadledger.projection_place where name = ${name}`

type PlaceRow = Omit<Place, keyof typeof wholeHistory> & { readonly pipeline: string }

const entryOf = ({ pipeline, ...place }: PlaceRow): readonly [string, Place] => [
  pipeline,
  { ...place, ...wholeHistory },
]

const definitionOf = (name: string): RawBuilder<unknown> =>
  sql`select pipeline, types, version, epoch from loadledger.projection where name = ${name}`

const typesOf = ({ types }: Definition): string | null => types && JSON.stringify(types)

const forgetPlaces = (session: Session, name: string): Stored<unknown> =>
  Effect.andThen(
    session.query(allowDeletes),
    session.query(sql`delete from loadledger.projection_place where name = ${name}`),
  )

const changesOn = (session: Session, name: string): Pick<HeldProjection, "placeIn" | "moveTo" | "redefine"> => ({
  placeIn: (pipeline) =>
    Effect.map(
      session.query(sql<PlaceRow>`${placesOf(name)} and pipeline = ${pipeline}`),
      ([row]) => row && entryOf(row)[1],
    ),
  moveTo: (pipeline, { run, seq, id, stamp, isEnd }) =>
    Effect.map(
      session.query(sql`
        with moved as (
          update loadledger.projection set (updated_at, error, failed_at) = (now(), null, null) where name = ${name})
        insert into loadledger.projection_place
        select ${name}, ${pipeline}, ${run}, seq, run_id, stamp, ${isEnd} from loadledger.event
        where (run_id, seq, stamp) = (${id}, ${seq}, ${stamp})
        on conflict (name, pipeline) do update
        set (run, seq, id, stamp, is_end) = (excluded.run, excluded.seq, excluded.id, excluded.stamp, excluded.is_end)
        returning 1`),
      (rows) => rows.length > 0,
    ),
  redefine: Effect.fnUntraced(function* (definition) {
    yield* session.query(waitForPrunes)
    yield* forgetPlaces(session, name)
    yield* session.query(sql`
      update loadledger.projection set (version, pipeline, types, updated_at, error, failed_at, epoch) =
        (${definition.version}, ${definition.pipeline}, ${typesOf(definition)}::jsonb, null, null, null, default)
      where name = ${name}`)
  }),
})

export const projectionsIn = (database: DatabaseService): ProjectionStore => {
  const session = pooled(database, "ledger")
  const briefly = <A>(use: (connection: Session) => Stored<A>): Stored<A> =>
    transaction(database, { purpose: "ledger" }, use)
  return {
    all: Effect.map(selectJson<object>(session, sql`select * from loadledger.projections order by name`), (rows) =>
      rows.map((row) => fromColumns<ProjectionView>(withDates(row))),
    ),

    register: (name, definition) =>
      briefly(
        Effect.fnUntraced(function* (connection) {
          const [known] = yield* selectJson<Definition>(connection, definitionOf(name))
          if (known) return known
          yield* connection.query(waitForPrunes)
          yield* connection.query(sql`
            insert into loadledger.projection
            values (${name}, ${definition.version}, ${definition.pipeline}, ${typesOf(definition)}) on conflict do nothing`)
          return (yield* selectJson<Definition>(connection, definitionOf(name)))[0] ?? definition
        }),
      ),

    find: (name) =>
      Effect.map(
        selectJson<Definition & { epoch: string; places: ReadonlyArray<PlaceRow> | null }>(
          session,
          sql`select *, (select json_agg(p) from (${placesOf(name)}) p) as places from (${definitionOf(name)}) d`,
        ),
        ([row]) => row && { definition: row, epoch: row.epoch, places: new Map(row.places?.map(entryOf)) },
      ),

    hold: (name, use) =>
      lend(
        database,
        `projection ${Buffer.from(name).toString("hex")}`,
        Effect.fnUntraced(function* ({ transaction: lent, takeBack, commit }, connection) {
          // A first statement that sets the isolation level would begin the transaction again, without the lock.
          yield* Effect.tryPromise({
            try: () => lent.query("select"),
            catch: (error) => databaseError(error, database.description),
          })
          const [definition] = yield* selectJson<Definition & { epoch: string }>(
            connection,
            sql`${definitionOf(name)} for no key update skip locked`,
          )
          if (!definition) return undefined
          const { epoch } = definition
          return yield* use({ ...changesOn(connection, name), definition, epoch, transaction: lent, takeBack, commit })
        }),
      ),

    noteError: (name, error) =>
      briefly((connection) =>
        Effect.asVoid(
          connection.query(sql`
            update loadledger.projection set (error, failed_at) = (${encodeText(error)}, now()) where name = ${name}`),
        ),
      ),

    drop: (name) =>
      briefly(
        Effect.fnUntraced(function* (connection) {
          const dropped = yield* connection.query(
            sql`update loadledger.projection set version = 0, epoch = default where name = ${name} and version > 0 returning name`,
          )
          yield* forgetPlaces(connection, name)
          return dropped.length > 0
        }),
      ),
  }
}
