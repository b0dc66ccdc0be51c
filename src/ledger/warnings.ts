import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import type { RunAddress } from "../../domain/ports/event-store.ts"
import { quoted } from "../../domain/text.ts"
import type { Lifetime } from "./lifetime.ts"

/** The uses of the older calls that can be seen to be unsafe. */
type Hazard = "ahead-of-cursor" | "marked-twice" | "cursor-without-stream"

/** Logs a warning, once for each hazard in a run. */
export type Warn = (hazard: Hazard, text: string) => void

/** A loader's stdout may be a protocol's, so a warning never goes there by default. */
export const warning = (text: string): Effect.Effect<void> =>
  Effect.provideService(Effect.logWarning(text), Logger.LogToStderr, true)

export const makeWarnings = (lifetime: Lifetime, { pipeline, number }: RunAddress): Warn => {
  const said = new Set<Hazard>()
  return (hazard, text) => {
    if (said.has(hazard)) return
    said.add(hazard)
    lifetime.spawn(
      Effect.annotateLogs(warning(`Run ${number} of ${quoted(pipeline)}: ${text}`), { pipeline, run: number }),
    )
  }
}
