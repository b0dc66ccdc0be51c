/** How many things of one kind a run's trace remembers. */
export const maxRemembered = 10_000

/** Removes and gives the oldest value of a map that has outgrown the limit. */
export const overflowOf = <Key, Value>(map: Map<Key, Value>): Value | undefined => {
  const [oldest] = map.size > maxRemembered ? map : []
  if (oldest) map.delete(oldest[0])
  return oldest?.[1]
}
