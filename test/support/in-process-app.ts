import * as Effect from "effect/Effect"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { onTestFinished } from "vitest"
import { ledgerLayer } from "../../src/effect.ts"
import { makeApp } from "../../src/web/app.ts"

/** Gives the JSON of a route, without a server. */
export const routesOn = async (db) => {
  const runtime = ManagedRuntime.make(ledgerLayer({ db }))
  onTestFinished(() => runtime.dispose())
  const app = await runtime.runPromise(Effect.suspend(() => makeApp([])))
  return async (path) => (await app.request(path)).json()
}
