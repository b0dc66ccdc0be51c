import * as Effect from "effect/Effect"
import { placeOf } from "../../../domain/rows/row-batch.ts"
import { quoted } from "../../../domain/text.ts"
import { type Connection, setLocally } from "../../../infra/database/database.ts"
import { type Held, type Holder, TableCache, TableLost } from "../../../infra/tables/hold-table.ts"
import { lockName } from "../../../infra/tables/known-tables.ts"
import type { Shape, Step } from "../../../infra/tables/policy.ts"
import type { Design } from "../../../infra/tables/shape-table.ts"
import { stagedColumns } from "../../../infra/tables/staged-rows.ts"
import { dropAbandoned, list, listedAs } from "../../../infra/tables/staging.ts"
import type { TableName } from "../../../infra/tables/table-name.ts"
import { currentEpoch, readTargets, rivalFor, saveTarget, type TargetKey } from "../../../infra/tables/target.ts"
import {
  attempt,
  type BadRecord,
  dataError,
  type Failure,
  LedgerError,
  type LoadError,
  startOver,
  usageError,
} from "../../kit.ts"
import type { Rows } from "./encode-stage.ts"
import { emptiedByCrash } from "./history.ts"
import type { Plan } from "./plan.ts"
import type { StreamTable } from "./stream-tables.ts"

/** How many tables one transaction may create or drop. By default Postgres has room for 64 locks a session. */
export const tablesAtOnce = 50

/** One transaction's way to a run's tables. */
export interface Writing {
  readonly connection: Connection
  say(line: string): void
  /** Gives a stream's table a shape, which it keeps until the transaction ends. */
  hold(table: StreamTable, shape: Shape, changes?: Partial<Design>): Step<Held>
  /** Likewise for the table that its rows wait in. */
  holdStaging(table: StreamTable, shape: Shape): Step<Held>
  /** Fails on the first of these bad records that the load may not reject. */
  tolerate(bad: ReadonlyArray<BadRecord>): Step
}

/** A copy takes the place of all that is in its table, which another pipeline would never notice. */
const claim = Effect.fnUntraced(function* (connection: Connection, key: TargetKey, name: TableName, oid: number) {
  yield* lockName(connection, name.sql)
  const rival = yield* rivalFor(connection, key, oid)
  if (rival === undefined) return
  const message = `${name.label} has rows of the pipeline ${quoted(rival)}, which a copy would replace. Pass --into-schema with a schema for the copies, or drop the table.`
  return yield* Effect.fail(usageError(message))
})

/** Keeps the pipeline's record of a table true, and stops if a crash has taken the rows so far. */
const noteTarget = Effect.fnUntraced(function* (
  connection: Connection,
  { options: { mode = "append" }, settings, policy, load }: Plan,
  { key, name, lifetime, replacement }: StreamTable,
  { oid, isNew, isUnlogged }: Held,
): Effect.fn.Return<void, Failure> {
  if (policy.followsSource && !policy.mirrors && !isUnlogged) return
  const [known] = yield* readTargets(connection, key.pipeline, key.stream)
  const own = known?.oid === oid && !isNew ? known : undefined
  if (own?.hasCrashed && isUnlogged && !replacement)
    return yield* Effect.fail(dataError(`Rows were loaded, but ${emptiedByCrash(name)}. ${startOver(load.isAlone)}`))
  const epoch = isUnlogged ? yield* currentEpoch(connection) : null
  if (own?.mode === mode && own.settings === settings && own.epoch === epoch && !replacement) return
  if (policy.mirrors) yield* claim(connection, key, name, oid)
  yield* saveTarget(connection, key, {
    name: name.sql,
    mode,
    settings,
    baseline: own && !replacement ? own.baseline : lifetime,
    countable: !policy.followsSource && mode !== "upsert" && (own?.countable ?? isNew),
    is_unfinished: false,
    epoch,
  })
})

/** Lists a stream's staging table. `released` is as in `loadledger.staging`. */
export const listStaging = (connection: Connection, table: StreamTable, released: number | null): Step =>
  Effect.andThen(
    dropAbandoned(connection, table.name, table.staging),
    list(connection, {
      name: table.staging.name,
      pipeline: table.key.pipeline,
      stream: table.stream,
      target: table.name.sql,
      is_kept: table.isKept,
      released_rows: released,
      generation: table.replacement?.generation === undefined ? null : Number(table.replacement.generation),
      is_whole: table.isWhole,
    }),
  )

/** Another pipeline may take a refresh's staging table over, or replace its rows. */
const ensureOwn = Effect.fnUntraced(function* (connection: Connection, { key, name, staging }: StreamTable) {
  const listed = yield* listedAs(connection, staging)
  if (listed?.is_kept && listed.pipeline === key.pipeline) return
  const message = `Another sync of ${name.label} has taken over or replaced the rows that this one had staged, so this one has changed nothing there. Let one sync at a time refresh a table.`
  return yield* Effect.fail(dataError(message))
})

const inDoubt = ({ label }: StreamTable["name"], rows: ReadonlyArray<Rows>): LoadError => {
  const places = [rows[0]?.places[0], rows.at(-1)?.places[1]].flatMap((at) => (at ? placeOf(...at) : []))
  const which = places.length > 0 ? `the records from ${places.join(" to ")}` : "the rows of this load"
  return dataError(
    `The connection was lost during a commit. ${label} is a foreign table, so its own server may have kept ${which}, although the ledger has not. Check whether it has them, and delete them there if it does, before you run the load again.`,
  )
}

/** Runs the transactions that write a run's tables. */
export class TableWriter {
  readonly #plan: Plan
  readonly #cache = new TableCache()
  readonly #doubts = new Map<string, LoadError>()
  /** Whether the run may have made a staging table. */
  hasStaged = false

  constructor(plan: Plan) {
    this.#plan = plan
  }

  /** Whether the run has written to a table, or given it its shape. */
  knows({ name }: StreamTable): boolean {
    return this.#cache.knows(name)
  }

  /**
   * `id` is the same for each try at the same rows. A try after a failed COMMIT means that the ledger lacks them, which
   * says nothing of a foreign table, and so is refused there.
   */
  transaction<A>(id: string, rows: ReadonlyArray<Rows>, use: (writing: Writing) => Step<A>): Step<A> {
    return Effect.suspend(() => {
      const doubt = this.#doubts.get(id)
      if (doubt) return Effect.fail(doubt)
      const committing = this.#plan.load.transaction((connection) => {
        const holder = this.#cache.holderOn(connection)
        const remote: Array<StreamTable> = []
        const { settings } = this.#plan.policy.mirrors ?? {}
        const using = Effect.andThen(settings ? setLocally(connection, settings) : Effect.void, () =>
          use(this.on(connection, holder, (table) => remote.push(table))),
        )
        return Effect.map(using, (result) => {
          const [table] = remote
          if (table)
            this.#doubts.set(
              id,
              inDoubt(
                table.name,
                rows.filter((some) => some.table === table),
              ),
            )
          return { result, holder }
        })
      })
      return Effect.map(committing, ({ result, holder }) => {
        this.#doubts.delete(id)
        holder.keep()
        return result
      })
    })
  }

  /** For a transaction that somebody else commits. */
  on(
    connection: Connection,
    holder: Holder = this.#cache.holderOn(connection),
    onRemote?: (table: StreamTable) => void,
  ): Writing {
    const plan = this.#plan
    const { load, policy } = plan
    // Slices may go on without a staging table that a failover has lost, since their rows are counted before they are published.
    const holdOwn = (name: TableName, { columns }: Shape): Step<Held> =>
      Effect.mapError(
        holder.hold({ name, columns: stagedColumns(columns), primaryKey: ["#row"], retype: policy.retype }),
        (error) => (load.sliced && error instanceof TableLost ? new LedgerError("CURSOR_MOVED", error.message) : error),
      )
    return {
      connection,
      say: load.say,
      hold: Effect.fnUntraced(function* (table, shape, changes) {
        if (table.standIn) {
          const held = yield* holdOwn(table.standIn, shape)
          if (held.isNew) yield* listStaging(connection, { ...table, staging: table.standIn, isKept: true }, null)
          return held
        }
        const owner = policy.followsSource ? table.stream : undefined
        const design = {
          ...shape,
          name: table.name,
          retype: policy.retype,
          owner,
          say: load.warn,
          rule: plan.options.schema,
          ...changes,
        }
        const held = yield* holder.hold(design, shape.merge?.newestBy?.length ? table.memory : undefined)
        yield* noteTarget(connection, plan, table, held)
        if (held.isRemote) onRemote?.(table)
        return held
      }),
      holdStaging: (table, shape) => {
        this.hasStaged = true
        const holding = holdOwn(table.staging, shape)
        if (!policy.generations || !table.isKept || table.firstRow === undefined)
          return Effect.tap(holding, ({ isNew }) => (isNew ? listStaging(connection, table, 0) : Effect.void))
        // Only the look under the lock is sure. The one before it gives the reason if the table has been dropped.
        const owning = ensureOwn(connection, table)
        return Effect.andThen(owning, Effect.tap(holding, owning))
      },
      tolerate: (bad) =>
        bad.length === 0
          ? Effect.void
          : // After a takeover, it is the newer run's rows that are in the way.
            Effect.tapError(
              attempt(() => load.tolerate(bad)),
              () => load.run.ensureOpen({ transaction: connection.client }),
            ),
    }
  }
}
