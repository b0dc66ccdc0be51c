import * as Effect from "effect/Effect"
import type { Failure } from "../../../domain/attempt.ts"
import type { PipelineSummary } from "../../../domain/load-api.ts"
import type { Task } from "../../pipeline/context.ts"
import { refuseUnsliceable } from "../../slices/joined.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { type DeadlineFlags, deadlinesOf } from "../flags/deadline-flags.ts"
import { type EndlessFlags, endlessOf } from "../flags/endless-flags.ts"
import type { SlicingFlags } from "../flags/temporal-flags.ts"
import type { CommandRequest } from "./requests.ts"
import { settingsOf, withTemporal } from "./settings.ts"

export { placeOfSource, requestOfFiles } from "./requests.ts"

/** Has Temporal's workers do a load. It gives nothing if the command is not to wait for them. */
export type HandOver = (request: CommandRequest) => Task<PipelineSummary | undefined>

/** Finds every mistake that needs neither the database nor Temporal to be found. */
export const readyForTemporal = Effect.fnUntraced(function* (
  flags: SlicingFlags & CommonFlags & DeadlineFlags & EndlessFlags,
): Effect.fn.Return<HandOver, Failure> {
  yield* refuseUnsliceable({
    ...endlessOf(flags),
    deadlines: { ...deadlinesOf(flags), stopWithinMs: flags.stopWithin },
  })
  const settings = yield* settingsOf(flags)
  const { handOver } = yield* withTemporal(() => import("./hand-over.ts"))
  return (request) => handOver(settings, request, flags)
})
