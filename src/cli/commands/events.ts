import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { EventType, PlacedEvent } from "../../../domain/read/event-data.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { EventFlags } from "../flags/query-flags.ts"
import { print, readerLeaves } from "../terminal.ts"

const lineOf = (event: PlacedEvent, { json, allRuns }: EventFlags): string => {
  const { run, seq, at, type, data } = event
  if (json) return JSON.stringify(event)
  const place = `${allRuns ? `${String(run).padStart(4)} ` : ""}${String(seq).padStart(6)}`
  return `${place}  ${at.toISOString()}  ${type.padEnd(18)}  ${JSON.stringify(data)}`
}

export const events = (pipeline: string, flags: EventFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const { stream, task, partition, after, allRuns, follow = false } = flags
      const [ledger, first] = [yield* Ledger, yield* runNumber(pipeline, flags.run)]
      const isWholeLog = after !== undefined || (allRuns && !follow && flags.run === undefined)
      // The subscription refuses a type that there is not.
      const types = flags.type as ReadonlyArray<EventType> | undefined
      const printing = Effect.gen(function* () {
        for (let run = first; ; run++) {
          const runs = isWholeLog ? {} : { fromRun: run, toRun: allRuns ? undefined : run }
          const log = ledger.subscribe({ pipeline, types, stream, task, partition, follow, after, ...runs })
          yield* Stream.runForEachArray(log, (page) => print(page.map((one) => lineOf(one, flags)).join("\n")))
          if (!follow) return
          // To follow a run is to follow those that continue it. If the next has been pruned, its subscription says so.
          if ((yield* runNumber(pipeline)) === run) return
          const [next] = yield* ledger.events({ pipeline, run: run + 1, limit: 1 })
          if (next?.type === "RunStarted" && !next.data.continues) return
        }
      })
      yield* Effect.raceFirst(printing, readerLeaves)
    }),
  )
