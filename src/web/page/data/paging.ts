import { useContext } from "preact/hooks"
import { numberIn } from "./address.ts"
import { type Answer, useAnswer } from "./answers.ts"
import type { Query } from "./api.ts"
import { Scope } from "./scope.ts"

/** One page of a list. */
export interface Slice<Row> {
  readonly rows: ReadonlyArray<Row>
  readonly offset: number
  readonly hasMore: boolean
}

/** The page that the address names, of the rows that match its search. One row more says whether another follows. */
export const useSlice = <Row>(
  query: Query,
  size: number,
  version: unknown,
  ask: (query: Query) => Promise<ReadonlyArray<Row>>,
): Answer<Slice<Row>> => {
  const { search, page } = useContext(Scope).place
  const offset = ((numberIn(page) ?? 1) - 1) * size
  const whole = { ...query, search, offset, limit: size + 1 }
  return useAnswer(whole, version, async () => {
    const rows = await ask(whole)
    return { rows: rows.slice(0, size), offset, hasMore: rows.length > size }
  })
}
