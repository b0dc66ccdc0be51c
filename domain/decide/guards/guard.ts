import type { LedgerError } from "../../errors.ts"
import { printable } from "../../text.ts"

/** A rule's verdict: the refusal, or nothing. Guards chain with `??`, and the first refusal wins. */
export type Guard = LedgerError | undefined

export const pass: Guard = undefined

/** The first refusal among the items. */
export const each = <A>(items: Iterable<A>, guard: (item: A) => Guard): Guard => {
  for (const item of items) {
    const refusal = guard(item)
    if (refusal) return refusal
  }
  return pass
}

/** A partition as the debug report names it: `upload[3]`. */
export const label = (of: { readonly task: string; readonly partition: number }): string =>
  `${printable(of.task)}[${of.partition}]`
