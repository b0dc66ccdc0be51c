import type { BatchReport, Debt } from "../../domain/api.ts"
import { isBefore } from "../../domain/counts.ts"
import { type Share, shareKey } from "../../domain/tally.ts"
import type { Size } from "./measure.ts"
import type { Stage } from "./stage.ts"

/** What a report says of where records went. */
export type Counted = Pick<BatchReport, "tally" | "rejected" | "filtered" | "settles">

/** A source item that some output may yet need from the spool. */
export interface Retained<A> extends Size {
  readonly id: string
  readonly item: A
  payload?: string
}

/** One task's debt to one account. Without items, there were too many to keep. */
export interface Owed<A> {
  records: number
  items: Map<string, Retained<A>> | undefined
}

/** Keeps the source's items until each output has them durably, since until then they may have to be parked. */
export interface Retention<A> {
  retain(share: Share, items: ReadonlyArray<Retained<A>>): void
  reported(task: string, report: Counted): void
  /** Counted apart from the ledger, which refuses to park unless the two agree. */
  owed(debt: Debt, since: number): Owed<A> | undefined
}

interface Keeper<A> {
  /** The task itself, and those before it. */
  readonly way: ReadonlyArray<string>
  readonly accounts: Map<string, Owed<A>>
  bytes: number
}

/** The first task on each output's way that makes records durable. */
const keepersOf = <A>(
  tasks: Stage<never, unknown>["tasks"],
  before: ReadonlyArray<string> = [],
): ReadonlyArray<Keeper<A>> =>
  tasks
    .filter(([, { after }]) => after === before.at(-1))
    .flatMap(([name, { reaches }]) =>
      isBefore(reaches, "persisted")
        ? keepersOf<A>(tasks, [...before, name])
        : [{ way: [...before, name], accounts: new Map(), bytes: 0 }],
    )

export const makeRetention = <A>(tasks: Stage<never, unknown>["tasks"], limitBytes: number): Retention<A> => {
  const keepers = keepersOf<A>(tasks)

  const letGo = (keeper: Keeper<A>, { items }: Owed<A>, ids: Iterable<string> = items?.keys() ?? []): void => {
    for (const id of ids) {
      keeper.bytes -= items?.get(id)?.bytes ?? 0
      items?.delete(id)
    }
  }

  const pay = (keeper: Keeper<A>, share: Share, ids: ReadonlyArray<string>): void => {
    const owed = keeper.accounts.get(shareKey(share))
    if (!owed) return
    owed.records -= share.records
    letGo(keeper, owed, owed.records > 0 ? ids : undefined)
    if (owed.records <= 0) keeper.accounts.delete(shareKey(share))
  }

  return {
    retain: (share, items) => {
      for (const keeper of share.records > 0 ? keepers : []) {
        const owed = keeper.accounts.get(shareKey(share)) ?? { records: 0, items: new Map() }
        keeper.accounts.set(shareKey(share), owed)
        owed.records += share.records
        for (const item of owed.items ? items : []) {
          owed.items?.set(item.id, item)
          keeper.bytes += item.bytes
        }
        if (keeper.bytes <= limitBytes) continue
        letGo(keeper, owed)
        owed.items = undefined
      }
    },
    reported: (task, { tally, rejected, filtered, settles = [] }) => {
      for (const keeper of keepers.filter(({ way }) => way.includes(task))) {
        const isOwn = keeper.way.at(-1) === task
        for (const part of [rejected, filtered, isOwn ? tally : undefined])
          for (const share of part?.shares ?? []) pay(keeper, share, isOwn ? settles : [])
      }
    },
    owed: ({ stream, task }, since) =>
      keepers.find(({ way }) => way.at(-1) === task)?.accounts.get(shareKey({ stream, since })),
  }
}
