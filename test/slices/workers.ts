import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Scope from "effect/Scope"
import { onTestFinished } from "vitest"
import { ledgerLayer } from "../../src/effect.ts"
import { partsOfLoad } from "../../src/pipeline/load-files.ts"
import { abandonLoad, finishLoad } from "../../src/slices/finish.ts"
import { makeLoaders } from "../../src/slices/loaders.ts"
import { planLoad } from "../../src/slices/plan.ts"
import { serverDatabase } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"

/** What a worker does for Temporal, called by the test instead, which so decides on the order. */
const workerOn = async (db, name) => {
  const scope = Scope.makeUnsafe()
  const stop = () => Effect.runPromise(Scope.close(scope, Exit.void))
  onTestFinished(stop)
  const services = await Effect.runPromise(
    Layer.buildWithScope(Layer.merge(ledgerLayer({ db }), Logger.layer([])), scope),
  )
  const run = (effect, signal) => Effect.runPromise(Scope.provide(Effect.provide(effect, services), scope), { signal })
  const loadInTurn = await run(makeLoaders)
  return { run, stop, load: (options, slice, signal) => run(loadInTurn(options, slice, name), signal) }
}

/** A database, a folder and two workers. `cut(options)` plans a load, and gives what can be done with it. */
export const withWorkers = async (makeDatabase = serverDatabase) => {
  const space = await workspace(makeDatabase)
  const workers = [await workerOn(space.db, "alpha"), await workerOn(space.db, "beta")]
  const [{ run }] = workers

  const cut = async (given) => {
    const notices = []
    const options = { id: randomUUID(), ...given, onNotice: (line) => notices.push(line) }
    const abandon = (reason = "Cancelled.") => run(abandonLoad(options, reason))
    const orAbandon = (work) => work.catch((error) => abandon(error.message).then(() => Promise.reject(error)))
    await orAbandon(run(planLoad(options)))
    const open = async () =>
      (
        await space.rows(
          `select slice from loadledger.slices where pipeline = '${options.pipeline}' and status <> 'done' order by 1`,
        )
      ).map(Number)
    const load = async (slices) => {
      for (const slice of slices) await orAbandon(workers[slice % 2].load(options, slice))
    }
    const finish = () => orAbandon(run(finishLoad(options)))
    return {
      options,
      open,
      load,
      finish,
      abandon,
      said: () => notices.join("\n"),
      /** The last slice goes first, which is as far from a local load as the order can be. */
      all: async () => {
        const slices = await open()
        await load(slices.toReversed())
        return { ...(await finish()), slices: slices.length, said: notices.join("\n") }
      },
    }
  }

  const cutFiles = (inputs, { sliceSize = 1024, ...options } = {}) => {
    const own = { inputs: [inputs].flat(), table: "t", ...options }
    return cut({ ...partsOfLoad(own), pipeline: own.pipeline ?? own.table ?? "objects", sliceSize })
  }

  return { ...space, workers, cut, cutFiles, inSlices: async (...args) => (await cutFiles(...args)).all() }
}
