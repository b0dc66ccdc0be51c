import { PassThrough } from "node:stream"
import { setTimeout as after } from "node:timers/promises"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import { expect, onTestFinished } from "vitest"
import { connectorLayer } from "../../../src/cli/pipe.ts"
import { makeDice } from "../../simulation/dice.js"
import { clientOn, itOnServer, ledgerOn, serverDatabase } from "../../support/databases.ts"
import { loadMessages } from "../../support/messages.ts"
import { proxyTo } from "../../support/proxy.ts"
import { linesOf } from "../singer/target.ts"

/*
 * Plays seeded sequences of syncs against a model. A model is a list of steps for each sync, and each step changes a
 * plain object, its world. A kill may come after any step, so the test keeps every world that fits what it has seen.
 */

const [first, last] = (process.env.LOADLEDGER_SEQUENCES ?? "1-12").split("-").map(Number)
const seedsPerTest = 50

/** Statements that only a sync's own work sends, so that kills fall there and not on its way in. */
const places = [/commit\0/i, /commit\0/i, /commit\0/i, /copy /, /insert into "public"/, /delete from /, /drop table/]

/** A ledger behind a proxy. It serves one sync after another until it is killed, since connecting takes longer than a sync. */
const newProcess = async (db) => {
  const [proxy, scope] = [await proxyTo(db), Scope.makeUnsafe()]
  const services = await Effect.runPromise(Layer.buildWithScope(connectorLayer({ db: proxy.db }), scope))
  const close = () => void Effect.runPromiseExit(Scope.close(scope, Exit.void))
  onTestFinished(close)
  return { proxy, services, close }
}

const theirs = "select from pg_stat_activity where datname = current_database() and application_name = 'loadledger'"

/** Runs syncs. With `kill`, all connections go at once at some statement, and the sync is heard no more, as when a process dies. */
const syncOn = (db, client) => {
  let current
  return async (sourceOver, lines, { kill, ...options }) => {
    const { proxy, services, close } = (current ??= await newProcess(db))
    const [input, dying] = [new PassThrough(), new AbortController()]
    const given = { gatherMs: 0, signal: dying.signal, services, ...options }
    const { echoed, done, outcome } = loadMessages(db, sourceOver, input, given)
    const killed = new Promise((resolve) => {
      void proxy[kill?.when]?.(kill.place, { skip: kill.skip }).then(() => {
        proxy.close()
        dying.abort()
        close()
        current = undefined
        resolve({ ...outcome, echoed: [...echoed], isKilled: true })
      })
    })
    void (async () => {
      for (const some of lines) {
        input.write(linesOf(some))
        await after(1)
      }
      input.end()
    })()
    const ending = await Promise.race([killed, done])
    proxy.disarm()
    if (ending.isKilled) while ((await client.query(theirs)).rowCount > 0) await after(2)
    return ending
  }
}

export const killOf = (dice) => {
  const place = dice.oneOf(...places)
  // A COPY gets no reply that a cut could follow until its rows have been sent.
  const when = place.test("copy ") ? "cutBefore" : dice.oneOf("cutBefore", "cutAfter")
  return { when, place, skip: dice.between(0, place === places[0] ? 5 : 1) }
}

/** The worlds that a sync may leave. Those of a kill end anywhere from the last state that was echoed. */
export const worldsAfter = (world, steps, { echoed, isKilled }) => {
  const worlds = [{ world, states: 0 }]
  for (const { isState, change } of steps) {
    const next = structuredClone(worlds.at(-1))
    change(next.world)
    worlds.push({ world: next.world, states: next.states + (isState ? 1 : 0) })
  }
  const possible = isKilled ? worlds.filter(({ states }) => states >= echoed.length) : worlds.slice(-1)
  return possible.filter(({ states }) => isKilled || states === echoed.length).map((one) => one.world)
}

export const distinct = (worlds) => [...new Map(worlds.map((world) => [JSON.stringify(world), world])).values()]

/** Declares the tests. `play` gets the dice, a name for its table, a way to sync, and a way to read rows. */
export const playSequences = (title, play) => {
  for (let from = first; from <= last; from += seedsPerTest) {
    const to = Math.min(last, from + seedsPerTest - 1)
    itOnServer(`${title}, in the sequences ${from} to ${to}`, { timeout: 600_000 }, async () => {
      const { db } = await serverDatabase()
      const client = await clientOn(db)
      await (await ledgerOn(db)).close()
      const rowsOf = (text) =>
        client.query({ text, rowMode: "array" }).then(
          ({ rows }) => rows.map((row) => row.join()).sort(),
          (error) => (error.code === "42P01" ? [] : Promise.reject(error)),
        )
      const sync = syncOn(db, client)
      for (let seed = from; seed <= to; seed++) await play({ dice: makeDice(seed), table: `t${seed}`, sync, rowsOf })
      expect((await (await ledgerOn(db)).verify()).flatMap(({ differences }) => differences)).toEqual([])
    })
  }
}
