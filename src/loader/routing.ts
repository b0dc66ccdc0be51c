import * as Result from "effect/Result"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { cutTally, recordsIn } from "../../domain/tally.ts"
import { counted, printable } from "../../domain/text.ts"
import { type Parcel, sinceOf } from "./messages.ts"
import type { Route } from "./stage.ts"

type Routed<A> = ReadonlyArray<readonly [partition: number, parcel: Parcel<A>]>

/** One of 256 fixed slices of a key's hash: FNV-1a over UTF-16 code units, folded to a byte. */
export const bucketOf = (key: string): number => {
  let hash = 0x811c9dc5
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193)
  return (hash ^ (hash >>> 8) ^ (hash >>> 16) ^ (hash >>> 24)) & 0xff
}

const byKey = <A>(
  task: string,
  parcel: Parcel<A>,
  partitionOf: (item: A) => number,
): Result.Result<Routed<A>, LedgerError> => {
  if (parcel.items.length === 0) return Result.succeed([[0, parcel]])
  const records = recordsIn(parcel.tally)
  const checkpoints = parcel.tally.shares.filter((share) => share.records > 0).length
  if (records !== parcel.items.length || checkpoints > 1) {
    const held = checkpoints > 1 ? `of ${checkpoints} checkpoints` : `for ${counted(records, "record")}`
    return Result.fail(
      invalidArgument(
        `${printable(task)} routes by key, so it needs one item for each record, all of one checkpoint. It got ${counted(parcel.items.length, "item")} ${held}.`,
        { task, expected: records, actual: parcel.items.length },
      ),
    )
  }

  const groups = new Map<number, Array<A>>()
  for (const item of parcel.items) {
    const partition = partitionOf(item)
    const group = groups.get(partition)
    if (group) group.push(item)
    else groups.set(partition, [item])
  }
  let rest = parcel
  return Result.succeed(
    [...groups].map(([partition, items]) => {
      const bytes = Math.round((rest.bytes * items.length) / recordsIn(rest.tally))
      const [tally, others] = cutTally(rest.tally, items.length)
      rest = { ...rest, tally: others, bytes: rest.bytes - bytes }
      return [partition, { ...parcel, items, tally, bytes, inputs: items.length }]
    }),
  )
}

/** Decides which partitions get which part of each parcel. */
export const makeRouter = <A>(
  task: string,
  route: Route<A>,
  partitions: number,
): ((parcel: Parcel<A>) => Result.Result<Routed<A>, LedgerError>) => {
  if (typeof route === "object" && partitions > 1)
    return (parcel) => byKey(task, parcel, (item) => bucketOf(route.key(item)) % partitions)
  const homes = new Map<string, number>()
  let turn = 0
  return (parcel) => {
    const home = homes.get(parcel.stream) ?? turn++
    if (route !== "round-robin") homes.set(parcel.stream, home)
    const partition = (home + (route === "checkpoint" ? Math.max(0, sinceOf(parcel)) : 0)) % partitions
    return Result.succeed([[partition, parcel]])
  }
}
