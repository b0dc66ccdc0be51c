import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as References from "effect/References"
import * as Scope from "effect/Scope"
import * as TestClock from "effect/testing/TestClock"
import { expect, onTestFinished } from "vitest"
import { Database } from "../../infra/database/database.ts"
import { accumulateStage, Ledger, ledgerLayer, mapStage, runLoader } from "../../src/effect.ts"
import { freshDatabase } from "../support/databases.ts"

export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index)

export const expectSoon = (read) => expect.poll(read, { timeout: 60_000, interval: 5 })

/** An output that keeps the batches it gets in `batches`. */
export const sink = (batches = [], options = {}) =>
  mapStage({
    name: "sink",
    reaches: "complete",
    map: (batch) => Effect.sync(() => void batches.push(batch)),
    ...options,
  })

export const thenIdle = (items) => (feed) => Effect.andThen(feed.emit("s", items, { cursor: "a" }), Effect.never)

export const cursorOf = async (ask) => (await ask("resumePoint", "p").catch(() => undefined))?.cursors[0]?.cursor

/** An output that keeps its items in `got`, and hangs at the first batch that `hangs` picks. */
export const output = (got, hangs = () => false, options = {}) =>
  mapStage({
    name: "slow",
    reaches: "complete",
    map: (batch) => (hangs(batch) ? Effect.never : Effect.sync(() => void got.push(...batch.items))),
    ...options,
  })

/** An accumulating output that keeps the items of each finished batch in `finished`. */
export const collector = (finished = [], options = {}) =>
  accumulateStage({
    name: "collect",
    reaches: "complete",
    start: () => Effect.succeed([]),
    accept: (held, { items }) => Effect.succeed([...held, ...items]),
    finish: (held) => Effect.sync(() => void finished.push(held)),
    ...options,
  })

/** A real ledger, and a way to run loaders on it. Loaders see a clock that moves only by `advance`. */
export const workshop = async ({ logLevel = "Info", database = freshDatabase } = {}) => {
  const { db } = await database()
  const scope = Scope.makeUnsafe()
  onTestFinished(() => Effect.runPromise(Scope.close(scope, Exit.void)))
  const logs = []
  const surroundings = Layer.mergeAll(
    TestClock.layer({ warningDelay: "1 day" }),
    Logger.layer([Logger.make(({ logLevel, message }) => logs.push(`${logLevel}: ${String(message)}`))]),
    Layer.succeed(References.MinimumLogLevel, logLevel),
  )
  const build = (layer) => Effect.runPromise(Layer.buildWithScope(layer, scope))
  const services = Context.merge(await build(ledgerLayer({ db })), await build(surroundings))
  const run = Effect.runPromiseWith(services)
  const ledger = Context.get(services, Ledger)
  const loader = (options) => runLoader({ pipeline: "p", ...options })
  return {
    logs,
    run,
    database: Context.get(services, Database),
    load: (options) => run(loader(options)),
    start: (options) => {
      const fiber = Effect.runForkWith(services)(loader(options))
      const interrupt = () => run(Fiber.interrupt(fiber))
      onTestFinished(interrupt)
      return { interrupt, done: () => run(Fiber.join(fiber)) }
    },
    advance: (ms) => run(TestClock.adjust(ms)),
    ask: (query, ...args) => run(ledger[query](...args)),
  }
}
