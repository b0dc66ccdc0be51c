import * as Effect from "effect/Effect"
import type { RunOptions } from "../../domain/api.ts"
import type { RunSettings } from "../../domain/load-api.ts"
import type { Doing, Load, Sliced } from "./context.ts"
import type { Destination, Output } from "./destination.ts"
import { makeLoad, type Underway } from "./load-context.ts"
import { stagesOf } from "./outputs.ts"
import type { BatchLimits, Source, SourcePlan } from "./source.ts"

/** A load whose options have been checked. */
export interface Conducted extends RunSettings, Pick<RunOptions, "disposable"> {
  /** Its name, or the way to one, given where its rows go. */
  readonly pipeline: string | ((into: ReadonlyArray<string>) => string)
  readonly source: Source
  readonly into: ReadonlyArray<Destination>
}

/** A load's source and destinations, opened and ready for a run. */
export interface Parts {
  readonly pipeline: string
  readonly load: Load
  readonly underway: Underway
  readonly source: SourcePlan
  readonly outputs: ReadonlyArray<Output>
  readonly stages: Output["stages"]
  readonly limits: BatchLimits
  /** The bytes that may be on their way through the stages. */
  readonly budgetBytes: number
  /** Whether the user wants rows appended although they will be read again. */
  readonly appendsRereads: boolean
}

const MiB = 2 ** 20

const least = (outputs: ReadonlyArray<Output>, size: "budget" | "batch", most: number): number =>
  Math.min(most, ...outputs.map(({ sizes }) => sizes?.[size] ?? Infinity))

const limitsOf = ({ limits = {} }: SourcePlan, outputs: ReadonlyArray<Output>, batchRows?: number): BatchLimits => ({
  rows: batchRows ?? limits.rows ?? 50_000,
  bytes: least(outputs, "batch", limits.bytes ?? 10 * MiB),
  afterMs: limits.afterMs ?? 500,
})

export const openParts = Effect.fnUntraced(function* (options: Conducted, sliced?: Sliced): Doing<Parts> {
  const { into, maxErrors = 0, onNotice, pipeline } = options
  const underway: Underway = {}
  const load = yield* makeLoad({ isAlone: into.length === 1, maxErrors, onNotice, sliced }, underway)
  const names = yield* Effect.forEach(into, (destination) => destination.name?.(load) ?? Effect.undefined)
  const source = yield* options.source.open(
    load,
    names.find((name) => name !== undefined),
  )
  const outputs = yield* Effect.forEach(into, (destination) => destination.open(load, source))
  return {
    pipeline: typeof pipeline === "string" ? pipeline : pipeline(outputs.map((output) => output.into)),
    load,
    underway,
    source,
    outputs,
    stages: yield* stagesOf(source, outputs),
    limits: limitsOf(source, outputs, options.batchRows),
    budgetBytes: least(outputs, "budget", Math.min(40 * MiB, 6 * (source.limits?.bytes ?? Infinity))),
    appendsRereads: options.rereads === "append" || source.cursors === "none",
  }
})
