import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import { connectorLayer } from "../../src/cli/pipe.ts"
import { postgresTables } from "../../src/destinations.ts"
import { conduct } from "../../src/pipeline/conduct.ts"

/**
 * Loads a protocol's messages in this process, as the command does with a pipe. `done` never rejects: it has the
 * message of the `error`. With `runsSource`, it also has the `state` that the source was handed. `services` is a ledger
 * that is open already.
 */
export const loadMessages = (db, sourceOver, input, { gatherMs, runsSource = false, signal, services, ...options }) => {
  const [echoed, said] = [[], []]
  const outcome = { echoed, said }
  const channel = {
    runsSource,
    open: (_load, _start, state) => Effect.sync(() => (Object.assign(outcome, runsSource && { state }), input)),
    echo: (lines) => Effect.sync(() => lines.forEach((line) => echoed.push(line))),
  }
  const open = (...args) =>
    Effect.map(sourceOver(channel).open(...args), (plan) => ({
      ...plan,
      limits: { ...plan.limits, afterMs: gatherMs },
    }))
  const onNotice = (line) => said.push(line)
  const done = conduct({ source: { open }, into: [postgresTables()], rereads: "append", onNotice, ...options })
    .pipe(
      Effect.provide([services ? Layer.succeedContext(services) : connectorLayer({ db }), Logger.layer([])]),
      (load) => Effect.runPromise(load, { signal }),
    )
    .then(
      () => outcome,
      (error) => ({ ...outcome, error: error.message }),
    )
  return { echoed, done, outcome }
}
