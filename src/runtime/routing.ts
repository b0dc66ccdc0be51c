import * as Result from "effect/Result"
import type { LedgerError } from "../../domain/errors.ts"
import { type Parcel, sinceOf } from "./messages.ts"
import type { Route } from "./stage.ts"

/** Decides which partitions get which part of each parcel. */
export type Router<A> = (
  parcel: Parcel<A>,
) => Result.Result<ReadonlyArray<readonly [partition: number, parcel: Parcel<A>]>, LedgerError>

/** The routes that keep a parcel whole. */
export const wholeRouter = <A>(route: Extract<Route<A>, string>, partitions: number): Router<A> => {
  const homes = new Map<string, number>()
  let turn = 0
  return (parcel) => {
    const home = homes.get(parcel.stream) ?? turn++
    if (route !== "round-robin") homes.set(parcel.stream, home)
    const partition = (home + (route === "checkpoint" ? Math.max(0, sinceOf(parcel)) : 0)) % partitions
    return Result.succeed([[partition, parcel]])
  }
}
