import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import type { LedgerError } from "../../domain/errors.ts"
import type { LogReader } from "../../domain/ports/log-reader.ts"
import type { EventType, PlacedEvent } from "../../domain/read/event-data.ts"
import { placesIn } from "../../domain/read/place.ts"
import type { SubscribeOptions } from "../../domain/read-api.ts"
import type { Lifetime } from "../ledger/lifetime.ts"
import { Follower, lookEveryMs } from "./follower.ts"
import { checkTypes, parseSubscription } from "./options.ts"

const pagesOf = (follower: Follower): Stream.Stream<PlacedEvent, LedgerError> =>
  Stream.paginate(undefined, () =>
    Effect.gen(function* () {
      const page = yield* follower.next
      if (page === "end") return [[], Option.none()] as const
      if (page === "idle") yield* Effect.sleep(lookEveryMs)
      return [page === "idle" ? [] : page.events, Option.some(undefined)] as const
    }),
  )

/** The log's events as a stream. A page is read only once the one before has been taken. */
export const subscribe = <Type extends EventType>(
  reader: LogReader,
  lifetime: Lifetime,
  given: SubscribeOptions<Type> = {},
): Stream.Stream<PlacedEvent<Type>, LedgerError> =>
  Stream.unwrap(
    Effect.gen(function* () {
      const { pipeline, after, follow = true, ...options } = yield* Effect.fromResult(parseSubscription(given))
      yield* Effect.fromResult(checkTypes(options.types))
      const places = after === undefined ? undefined : yield* Effect.fromResult(placesIn(after, pipeline))
      // The query has left out the other types.
      return pagesOf(new Follower(reader, lifetime, { ...options, pipeline, follow, places })) as Stream.Stream<
        PlacedEvent<Type>,
        LedgerError
      >
    }),
  )
