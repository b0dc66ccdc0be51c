import assert from "node:assert/strict"
import { randomUUID } from "node:crypto"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import type { LedgerOptions } from "../../domain/api.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { Database } from "../../infra/database/database.ts"
import { ledgerLayer } from "../layer.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Feed } from "../runtime/feed.ts"
import { runLoader } from "../runtime/run-loader.ts"
import type { Stage } from "../runtime/stage.ts"
import { cutAfter } from "./cut-off.ts"

/** Stages, and the output that they write to, which is empty at first. */
export interface Subject<A> {
  /** Called for each run. They must deliver every item, and drop none. */
  stages(): Stage<A, unknown, unknown, Ledger | Database>
  /** The keys of all that the output holds, repeats included. */
  delivered(): Promise<ReadonlyArray<string>>
}

export interface ContractOptions<A> extends Pick<LedgerOptions, "db"> {
  /** At least three, with different keys. */
  readonly items: ReadonlyArray<A>
  readonly keyOf: (item: A) => string
  /** Called for each check, and again for each place that a check cuts a run off at. */
  readonly setUp: () => Subject<A> | Promise<Subject<A>>
  /** Whether a repeat in the output is a failure. */
  readonly exactlyOnce?: boolean | undefined
}

/** One test, for any runner. It rejects if the stages break the contract. */
export interface Check {
  readonly name: string
  readonly run: () => Promise<void>
}

type Trial = Effect.Effect<unknown, unknown, Ledger | Database>

const stream = "items"
const pages = 3
const deadlines = { flushAfterMs: 100, failAfterMs: 30_000 }
const cutOff = new LedgerError("LEDGER_CLOSED", "The contract has cut this run off.")

/** What the runtime's guarantees need of stages. Each check runs them as a new pipeline in `db`. */
export const stageContract = <A>({
  db,
  items,
  keyOf,
  setUp,
  exactlyOnce,
}: ContractOptions<A>): ReadonlyArray<Check> => {
  const keys = new Set(items.map(keyOf))
  assert.ok(
    items.length >= pages && keys.size === items.length,
    "The contract needs at least three items, with different keys.",
  )
  const before = (page: number): number => Math.ceil((page * items.length) / pages)

  const fresh = Effect.map(
    Effect.promise(async () => setUp()),
    (subject) => {
      const pipeline = `contract-${randomUUID()}`
      const expect = (page: number, when: string): Effect.Effect<void> =>
        Effect.promise(async () => {
          const held = await subject.delivered()
          const missing = items
            .slice(0, before(page))
            .map(keyOf)
            .filter((key) => !held.includes(key))
          assert.deepEqual(missing, [], `The output lacks ${missing.join(", ")} ${when}.`)
          const strange = held.filter((key) => !keys.has(key))
          assert.deepEqual(strange, [], `The output has ${strange.join(", ")}, which no item has, ${when}.`)
          if (exactlyOnce) assert.equal(held.length, new Set(held).size, `The output has an item twice ${when}.`)
        })
      const load = (last = pages, isPaced = false): Trial => {
        const stages = subject.stages()
        const released = Array.from({ length: pages }, () => Deferred.makeUnsafe<void>())
        const isVisibleAtRelease = stages.tasks.every(([, { reaches }]) => reaches !== "persisted")
        const source = Effect.fnUntraced(function* (feed: Feed<A>) {
          for (let page = Number(feed.cursor(stream) ?? 0); page < last; page++) {
            yield* feed.emit(stream, items.slice(before(page), before(page + 1)), { cursor: String(page + 1) })
            const release = released[page]
            if (release && isPaced && stages.releases !== "at-end") yield* Deferred.await(release)
          }
        })
        const onReleased = Effect.fnUntraced(function* ({ cursor }: { readonly cursor: string }) {
          if (isVisibleAtRelease) yield* expect(Number(cursor), `when cursor ${cursor} is released`)
          const release = released[Number(cursor) - 1]
          if (release) yield* Deferred.succeed(release, undefined)
        })
        return runLoader({ pipeline, streams: [stream], stages, source, onReleased, deadlines })
      }
      return { load, expect }
    },
  )

  const interrupted = Effect.gen(function* () {
    for (let steps = 0, isCut = true; isCut; steps++) {
      const { load, expect } = yield* fresh
      isCut = yield* Effect.isFailure(Effect.updateService(load(), Ledger, cutAfter(steps, Effect.fail(cutOff))))
      yield* load()
      yield* expect(pages, `after a run that was cut off at report ${Math.floor(steps / 2) + 1}, and its rerun`)
    }
  })

  const trials: Readonly<Record<string, Trial>> = {
    "deliver every item, and none after its cursor is released": Effect.flatMap(fresh, ({ load, expect }) =>
      Effect.andThen(load(), expect(pages, "at the end")),
    ),
    "finish a run that has no records": Effect.flatMap(fresh, ({ load }) => load(0)),
    "release a checkpoint while the source waits for it": Effect.flatMap(fresh, ({ load }) => load(pages, true)),
    "keep what an earlier run delivered": Effect.flatMap(fresh, ({ load, expect }) =>
      Effect.all([load(1), load(), expect(pages, "after two runs")]),
    ),
    "lose nothing when a run is cut off at any report": interrupted,
  }
  return Object.entries(trials).map(([name, trial]) => ({
    name: `the stages ${name}`,
    run: () => Effect.runPromise(trial.pipe(Effect.asVoid, Effect.provide([ledgerLayer({ db }), Logger.layer([])]))),
  }))
}
