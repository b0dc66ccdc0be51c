import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import type { Step } from "../../../infra/tables/policy.ts"
import { type Failure, LoadError } from "../../kit.ts"
import type { Plan } from "./plan.ts"
import type { TableWriter, Writing } from "./writer.ts"

/**
 * Whether rows that wait for their mark go straight into their tables, in the transaction that will release them. That
 * writes them once and not twice, but they cannot be tried again. A mirror's source can read them again in the next run.
 */
export const writesEarly = ({ load, policy, options }: Plan): boolean =>
  policy.mirrors?.mode === "upsert" && load.isConcurrent && load.isAlone && options.partitions === undefined

const rowsAreLost = (): LoadError =>
  new LoadError(
    "unavailable",
    "The transaction that had the rows so far has been lost, and nothing of it stays. Try again.",
  )

interface Open {
  readonly writing: Deferred.Deferred<Writing>
  readonly isOver: Deferred.Deferred<void>
  readonly fiber: Fiber.Fiber<void, Failure>
}

/** The transaction of a checkpoint whose rows are written before its mark. */
export class EarlyTransaction {
  readonly #writer: TableWriter
  #open: Open | undefined
  /** Whether the checkpoint has rows that are nowhere but in the transaction. */
  #hasRows = false

  constructor(writer: TableWriter) {
    this.#writer = writer
  }

  /** The first call opens it. A failure rolls it back. */
  write<A>(use: (writing: Writing) => Step<A>): Step<A> {
    return Effect.suspend(() => {
      if (!this.#open && this.#hasRows) return Effect.fail(rowsAreLost())
      return (this.#open ? Effect.succeed(this.#open) : this.#begin()).pipe(
        Effect.flatMap(({ writing, fiber }) =>
          Effect.raceFirst(Deferred.await(writing), Effect.andThen(Fiber.join(fiber), Effect.never)),
        ),
        Effect.flatMap(use),
        Effect.tap(() => Effect.sync(() => (this.#hasRows = true))),
        Effect.onError(() => this.abandon),
      )
    })
  }

  /** The checkpoint's last writes, and the commit. */
  finish(use: (writing: Writing) => Step): Step {
    const committing = Effect.suspend(() => {
      const open = this.#open
      if (!open) return Effect.fail(rowsAreLost())
      return Effect.andThen(Deferred.succeed(open.isOver, undefined), Fiber.join(open.fiber))
    })
    return Effect.andThen(this.write(use), Effect.ensuring(committing, this.abandon))
  }

  /** Rolls it back, if it is open. */
  readonly abandon: Effect.Effect<void> = Effect.suspend(() => {
    const fiber = this.#open?.fiber
    this.#open = undefined
    return fiber ? Fiber.interrupt(fiber) : Effect.void
  })

  #begin(): Effect.Effect<Open> {
    const [writing, isOver] = [Deferred.makeUnsafe<Writing>(), Deferred.makeUnsafe<void>()]
    const holding = this.#writer.transaction("early", [], (own) =>
      Effect.andThen(Deferred.succeed(writing, own), Deferred.await(isOver)),
    )
    return Effect.map(
      Effect.forkDetach(Effect.interruptible(holding)),
      (fiber) => (this.#open = { writing, isOver, fiber }),
    ).pipe(Effect.uninterruptible)
  }
}

/** One checkpoint's turn to write. A checkpoint without records is released at its mark, while it may still be shaping tables. */
export interface Turn {
  readonly run: number
  /** The checkpoint before. */
  readonly since: number
  readonly transaction: EarlyTransaction
  readonly awaitEarlier: Effect.Effect<void>
  /** Opens when the checkpoint has been published. */
  readonly ended: Latch.Latch
}

export const turnAfter = (last: Turn | undefined, run: number, since: number, writer: TableWriter): Turn =>
  last?.run === run && last.since === since
    ? last
    : {
        run,
        since,
        transaction: new EarlyTransaction(writer),
        awaitEarlier: last?.ended.await ?? Effect.void,
        ended: Latch.makeUnsafe(false),
      }
