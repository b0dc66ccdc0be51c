import * as Effect from "effect/Effect"
import type { RunAddress } from "../../domain/ports/event-store.ts"
import { quoted } from "../../domain/text.ts"
import { warning } from "../../domain/warning.ts"
import type { Lifetime } from "./lifetime.ts"

/** The uses of the older calls that can be seen to be unsafe. */
type Hazard = "ahead-of-cursor" | "marked-twice" | "cursor-without-stream"

/** Logs a warning, once for each hazard in a run. */
export type Warn = (hazard: Hazard, text: string) => void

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
