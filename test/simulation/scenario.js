/** A workload and a task tree, as plain data. A record is a number that no other record has. */
export const makeScenario = (dice) => {
  const { between, bySize, chance, oneOf, some } = dice
  let [records, tasks] = [0, 0]
  const page = () => some(bySize(1, 0, 0), bySize(2, 3, 4), () => records++)
  const streams = some(1, bySize(1, 2, 3), (index) => ({
    name: `s${index}`,
    pages: some(1, bySize(2, 3, 4), page),
    tail: chance(0.15) ? page() : [],
  }))

  /** Routing by key needs batches of one checkpoint. */
  const stageAfter = (before, reaches, forms = ["map", "map", "accumulate"]) => {
    const form = oneOf(...forms)
    const keyed = before.some((stage) => stage.form === "accumulate") ? [] : ["key", "key"]
    const mayDrop = form !== "checkpoint" && before.every((stage) => stage.reaches !== "persisted")
    return {
      name: `t${tasks++}`,
      reaches,
      form,
      partitions: form === "checkpoint" ? 1 : between(1, bySize(1, 2, 3)),
      route: oneOf("round-robin", "stream", "checkpoint", ...keyed),
      rows: between(1, 8),
      afterMs: oneOf(20, 100, 400),
      dropsEvery: mayDrop && chance(0.3) ? between(2, 6) : 0,
      reverses: chance(0.2),
      inTransaction: reaches === "complete" && chance(0.5),
    }
  }

  const trunk = []
  while (trunk.length < bySize(1, 1, 2) && chance(bySize(0.15, 0.4, 0.55)))
    trunk.push(stageAfter(trunk, oneOf("processed", "staged")))
  const ways = some(1, chance(bySize(0.2, 1, 1)) ? 2 : 1, () => {
    const middle = chance(bySize(0.2, 0.4, 0.4)) ? [stageAfter(trunk, oneOf("processed", "staged", "persisted"))] : []
    const forms = middle[0]?.reaches === "persisted" ? undefined : ["map", "map", "accumulate", "checkpoint"]
    return [...middle, stageAfter([...trunk, ...middle], "complete", forms)]
  })

  const hosts = streams.length > 1 && chance(0.3) ? { a: streams.slice(0, 1), b: streams.slice(1) } : undefined
  return {
    streams,
    trunk,
    ways,
    hosts,
    isShared: chance(hosts ? 0.8 : 0.4),
    cursorsDiffer: chance(0.5),
    limits: {
      flush: { rows: between(1, 6), afterMs: oneOf(10, 200) },
      queueSize: oneOf(1, 2, 20),
      budgetBytes: oneOf(200, 2000, 1e6),
    },
    deadlines: {
      flushAfterMs: oneOf(5, 60, 60_000),
      ...(chance(0.5) && { parkAfterMs: oneOf(0, 30, 120), maxParkedBytes: oneOf(6, 1000, 1000) }),
      ...(chance(0.5) && { stopWithinMs: 200 }),
    },
  }
}
