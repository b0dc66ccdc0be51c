import * as Result from "effect/Result"
import type { BucketCount } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { type Assignment, bucketCount, byModulo } from "../../domain/rows/assignment.ts"
import { bucketOf } from "../../domain/rows/buckets.ts"
import { cutTally, recordsIn } from "../../domain/tally.ts"
import { counted, printable } from "../../domain/text.ts"
import type { Origins, Parcel } from "./messages.ts"
import type { Router } from "./routing.ts"
import type { ByDivision, ByKey } from "./stage.ts"

/** What one partition gets of a parcel. */
interface Group<A> {
  readonly items: Array<A>
  readonly ids: Array<string>
  readonly buckets: Array<BucketCount>
}

type Groups<A> = Map<number, Group<A>>

const groupAt = <A>(groups: Groups<A>, partition: number): Group<A> => {
  const group = groups.get(partition) ?? { items: [], ids: [], buckets: [] }
  groups.set(partition, group)
  return group
}

const byKey = <A>({ key, bytesOf }: ByKey<A>, assignment: Assignment, parcel: Parcel<A>): Groups<A> => {
  const groups: Groups<A> = new Map()
  const ids = parcel.origins?.areItems ? parcel.origins.ids : []
  const [records, bytes] = [new Uint32Array(bucketCount), new Float64Array(bucketCount)]
  const meanBytes = parcel.bytes / parcel.items.length
  parcel.items.forEach((item, index) => {
    const bucket = bucketOf(key(item))
    const partition = assignment[bucket] ?? 0
    const group = groups.get(partition) ?? groupAt(groups, partition)
    group.items.push(item)
    const id = ids[index]
    if (id !== undefined) group.ids.push(id)
    records[bucket] = (records[bucket] ?? 0) + 1
    bytes[bucket] = (bytes[bucket] ?? 0) + (bytesOf ? bytesOf(item) : meanBytes)
  })
  records.forEach((count, bucket) => {
    if (count > 0)
      groupAt(groups, assignment[bucket] ?? 0).buckets.push({
        bucket,
        records: count,
        bytes: Math.round(bytes[bucket] ?? 0),
      })
  })
  return groups
}

const byDivision = <A>(route: ByDivision<A>, assignment: Assignment, parcel: Parcel<A>): Groups<A> => {
  const groups: Groups<A> = new Map()
  for (const { partition, item, buckets } of parcel.items.flatMap((whole) => route.divide(whole, assignment))) {
    const group = groupAt(groups, partition)
    group.items.push(item)
    group.buckets.push(...buckets)
  }
  return groups
}

const recordsOf = ({ buckets }: Group<unknown>): number => sum(buckets, ({ records }) => records)

/** Where it is not known which source items went where, no part can settle any. A replay then repeats them all. */
const originsOf = ({ origins }: Parcel<unknown>, { ids }: Group<unknown>, isOnly: boolean): Origins | undefined => {
  if (isOnly) return origins
  return ids.length > 0 ? { ids, areItems: true } : undefined
}

export const assignmentOf = (
  task: string,
  partitions: number,
  given?: Assignment,
): Result.Result<Assignment, LedgerError> =>
  given === undefined ||
  (given.length === bucketCount && given.every((to) => Number.isInteger(to) && to >= 0 && to < partitions))
    ? Result.succeed(given ?? byModulo(partitions))
    : Result.fail(
        invalidArgument(
          `The assignment of ${printable(task)} needs ${bucketCount} partitions, each from 0 to ${partitions - 1}.`,
          { task },
        ),
      )

/** Splits each parcel by the buckets of its keys, and notes on each part what it has of which. */
export const keyedRouter =
  <A>(task: string, route: ByKey<A> | ByDivision<A>, assignment: Assignment, partitions: number): Router<A> =>
  (parcel) => {
    const records = recordsIn(parcel.tally)
    if (parcel.items.length === 0 || records === 0) return Result.succeed([[0, parcel]])
    const groups = "key" in route ? byKey(route, assignment, parcel) : byDivision(route, assignment, parcel)
    const routed = sum(groups.values(), recordsOf)
    const [share, ...others] = parcel.tally.shares.filter((some) => some.records > 0)
    if (routed !== records || others.length > 0 || [...groups.keys()].some((to) => !(to >= 0 && to < partitions))) {
      if (partitions === 1 && "key" in route) return Result.succeed([[0, parcel]])
      const held = others.length > 0 ? `of ${others.length + 1} checkpoints` : `for ${counted(records, "record")}`
      const message = `${printable(task)} routes by key, so it needs one item for each record, all of one checkpoint. It got ${counted(routed, "item")} ${held}.`
      return Result.fail(invalidArgument(message, { task, expected: records, actual: routed }))
    }

    let rest = parcel
    return Result.succeed(
      [...groups].map(([partition, group]) => {
        const bytes = Math.round((rest.bytes * recordsOf(group)) / Math.max(1, recordsIn(rest.tally)))
        const [tally, remainder] = cutTally(rest.tally, recordsOf(group))
        rest = { ...rest, tally: remainder, bytes: rest.bytes - bytes }
        const { items } = group
        const buckets = group.buckets.map((count) => ({ ...count, since: share?.since }))
        const origins = originsOf(parcel, group, groups.size === 1)
        return [partition, { ...parcel, items, tally, bytes, inputs: items.length, origins, buckets }]
      }),
    )
  }
