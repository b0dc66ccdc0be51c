import * as Effect from "effect/Effect"
import { recordsIn } from "../../domain/tally.ts"
import { booksOf } from "./batch-account.ts"
import { stageOf, stageOptionNames } from "./chain.ts"
import { closeBatch } from "./close-batch.ts"
import type { Closing, Items, Output, Stage, StageOptions } from "./stage.ts"
import type { OptionNames } from "./unknown-options.ts"

/** A batch in a stage that maps. */
export interface Batch<In> extends Items<In>, Closing {}

/** A stage that is done with each batch when its function returns. */
export interface MapOptions<In, Out, E, R> extends StageOptions<In, E> {
  /** Promises an item for each that `map` is given, in the same order. A keyed stage behind it then parks exactly. */
  readonly oneToOne?: boolean | undefined
  readonly map: (batch: Batch<In>) => Effect.Effect<Output<Out>, E, R>
}

const optionNames: OptionNames<MapOptions<never, never, never, never>> = {
  ...stageOptionNames,
  oneToOne: true,
  map: true,
}

/** A stage that maps a batch: it returns the items for the next stage, and the runtime keeps the books. */
export const mapStage = <In, Out = never, E = never, R = never>(
  options: MapOptions<In, Out, E, R>,
): Stage<In, Out, E, R> =>
  stageOf<In, Out, E, R>(options, optionNames, (desk) =>
    Effect.succeed({
      accept: (parcel) => {
        const { stream, items, orphaned } = parcel
        const map = (closing: Closing): Effect.Effect<Output<Out>, E, R> =>
          options.map({ ...closing, items, orphaned, records: recordsIn(parcel.tally) })
        return closeBatch(options, desk, desk.place(parcel), booksOf(parcel), map).pipe(
          Effect.flatMap((closed) => {
            const isInStep = options.oneToOne && parcel.origins?.areItems && closed.items?.length === items.length
            return desk.handOn(stream, { ...closed, isInStep }, parcel.bytes)
          }),
        )
      },
      flush: () => Effect.void,
    }),
  )
