/** The items under each of their keys, in their order. Unlike Effect's `groupBy`, it takes keys that are no strings. */
export const groupUnder = <A, K>(items: Iterable<A>, keysOf: (item: A) => Iterable<K>): Map<K, Array<A>> => {
  const groups = new Map<K, Array<A>>()
  for (const item of items)
    for (const key of keysOf(item)) {
      const group = groups.get(key)
      if (group) group.push(item)
      else groups.set(key, [item])
    }
  return groups
}
