interface OfStream {
  readonly stream: string
}

const indexes = new WeakMap<ReadonlyArray<OfStream>, ReadonlyMap<string, ReadonlyArray<number>>>()

const indexOf = (rows: ReadonlyArray<OfStream>): ReadonlyMap<string, ReadonlyArray<number>> => {
  const index = new Map<string, ReadonlyArray<number>>()
  for (const [at, { stream }] of rows.entries()) index.set(stream, [...(index.get(stream) ?? []), at])
  indexes.set(rows, index)
  return index
}

/** A stream's rows in one of the lists that a run inherits. With many streams, searching the list for each would take hours. */
export const ofStream = <Row extends OfStream>(rows: ReadonlyArray<Row>, stream: string): ReadonlyArray<Row> =>
  (indexes.get(rows) ?? indexOf(rows)).get(stream)?.flatMap((at) => rows[at] ?? []) ?? []
