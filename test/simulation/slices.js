import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import { PlanLost } from "../../build/domain/rows/slice.js"
import { postgresTables } from "../../build/src/destinations.js"
import { abandonLoad, finishLoad } from "../../build/src/slices/finish.js"
import { planOf } from "../../build/src/slices/joined.js"
import { makeLoaders } from "../../build/src/slices/loaders.js"
import { planLoad } from "../../build/src/slices/plan.js"
import { slicedPages } from "../../build/src/sources/sliced-pages.js"
import { isTransient, withSqlCluster } from "./sql-cluster.js"

/** The errors after which an activity is tried again. */
const mayRetry = (error) => isTransient(error) || ["CURSOR_MOVED", "LOG_DIVERGED"].includes(error.code)

/** A worker keeps its loaders from one slice to the next, also through a failover. */
const loadOn = (worker, options, slice) =>
  Effect.flatMap(worker.loadInTurn ? Effect.succeed(worker.loadInTurn) : makeLoaders, (loadInTurn) => {
    worker.loadInTurn = loadInTurn
    return loadInTurn(options, slice, "a worker")
  })

/**
 * Rule 20. This plays the workflow's part: it plans, hands out the open slices and finishes, and tries again what fails. An
 * attempt that is frozen has its slice taken by another, or the whole load by a new run, and then wakes.
 */
export const simulateSlices = (game) =>
  withSqlCluster(game, async (cluster) => {
    const { dice, trace, met } = game
    const mode = dice.oneOf("append", "append", "upsert", "overwrite")
    const lengths = dice.some(1, 3, () => dice.between(1, 3))
    const whole = lengths.flatMap((length, slice) => Array.from({ length }, (_, page) => `${slice}.${page + 1}`))
    trace({ mode, lengths })

    const pages = {
      slices: () => lengths.map((_, slice) => slice),
      source: function* ({ slice, cursor = "0" }) {
        for (let page = Number(cursor) + 1; page <= lengths[slice]; page++)
          yield { stream: "t", rows: [{ id: `s${slice}.${page}` }], cursor: String(page) }
      },
    }
    let loads = 0
    const nextLoad = () => ({
      pipeline: "p",
      id: `load ${++loads}`,
      source: slicedPages(pages),
      into: [postgresTables({ mode, ...(mode === "upsert" && { key: ["id"] }) })],
      batchRows: 1,
      takeover: true,
    })

    /** An append has the first pages of each slice, once, and as many as the log. Other modes show all rows or none. */
    const expectSafe = async (isFinished) => {
      const [{ hasTable }] = await cluster.rows(`select to_regclass('t') is not null as "hasTable"`)
      const [{ ids, read }] = await cluster.rows(`
        select ${hasTable ? "array(select substr(id, 2) from t order by 1)" : "'{}'::text[]"} as ids,
          (select coalesce(sum(records_read), 0)::int from loadledger.runs) as read`)
      const has = (id) => ids.some((other) => other[0] === id[0] && other >= id)
      const due = isFinished || (mode === "overwrite" && ids.length > 0) ? whole : whole.filter(has)
      assert.equal(ids.join(), due.join(), `The table has ${ids.join()}, and not ${due.join()}.`)
      if (mode === "append") assert.equal(read, ids.length, `The log has ${read} records, and the table ${ids.length}.`)
    }

    let [options, isPlanned] = [nextLoad(), false]
    const nextActivity = async () => {
      const own = options
      if (!isPlanned) return { name: "plan", task: () => planLoad(own), statements: 40 }
      const open = await cluster.rows("select slice from loadledger.slice where not is_done")
      if (open.length === 0) return { name: "finish", task: () => finishLoad(own), statements: 40 }
      const { slice } = dice.oneOf(...open.toSorted((one, other) => one.slice - other.slice))
      const task = (worker) => Effect.andThen(planOf(own), loadOn(worker, own, slice))
      return { name: `slice ${slice}`, task, statements: 60 }
    }

    const storm = dice.between(3, 8)
    for (let turn = 0; ; turn++) {
      const isCalm = turn >= storm
      assert(turn < storm + 20, "A load without faults did not finish.")
      if (isCalm) cluster.calmDown()
      else cluster.mayLag()
      const [activity, before] = [await nextActivity(), options]
      const takeOver = () => {
        met("takeovers of a run")
        ;[options, isPlanned] = [nextLoad(), false]
        return planLoad(options)
      }
      const rival = isPlanned && dice.chance(0.25) ? takeOver : activity.task
      const outcomes = await cluster.attempt({ ...activity, rival }, isCalm)
      const { own } = outcomes
      const isOvertaken = ({ code }) =>
        (code === "RUN_SUPERSEDED" && options !== before) || (code === "RUN_CLOSED" && outcomes.rival)
      for (const { error } of [own, outcomes.rival].filter((outcome) => outcome?.error))
        if (!mayRetry(error) && !isOvertaken(error)) throw error

      const isFinished = activity.name === "finish" && own?.value !== undefined
      await expectSafe(isFinished && isCalm)
      if (isFinished && isCalm) return
      if (options !== before) continue
      if (own?.error instanceof PlanLost) {
        assert(cluster.failovers() > 0, "A plan was lost without a failover.")
        met("lost plans")
        await cluster.attempt({ name: "abandon", task: () => abandonLoad(before, "Lost."), statements: 1 }, true)
        ;[options, isPlanned] = [nextLoad(), false]
      } else if (activity.name === "plan" && own && !own.error) isPlanned = true
    }
  })
