/** A run of so many commits, which it then finishes. */
export const runOf = (ledger, pipeline, commits = 1, options = {}) =>
  ledger.withRun(pipeline, options, async (run) => {
    for (let left = commits; left > 0; left--) await commitOn(run)
  })

export const commitOn = async (run, padding = "") => {
  const from = await run.position("s")
  const cursor = `${Number.parseInt(from ?? "0") + 1}${padding}`
  await run.commit({ stream: "s", from, cursor, records: 10 }, () => {})
}

export const keyOf = ({ pipeline, run, seq }) => `${pipeline}/${run}/${seq}`

export const all = async (events) => {
  const taken = []
  for await (const event of events) taken.push(event)
  return taken
}

/** Takes events up to the first that passes the test, and leaves the iterator open. */
export const upTo = async (events, isLast) => {
  const taken = []
  do taken.push((await events.next()).value)
  while (!isLast(taken.at(-1)))
  return taken
}

export const isEnd = ({ type }) => type === "RunFinished"
