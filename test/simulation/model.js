import assert from "node:assert/strict"

const pagesIn = (cursor) => Number.parseInt(cursor ?? "0", 10)

/** What has become of every record, by identity. It knows nothing of tallies, accounts or balances. */
export const makeModel = ({ streams, trunk, ways, hosts, deadlines }) => {
  const outputs = ways.map((way) => ({
    name: way.at(-1).name,
    stages: [...trunk, ...way],
    written: [],
    persisted: new Set(),
    abandoned: new Set(),
  }))
  const outputAfter = (task) => outputs.find(({ stages }) => stages.some(({ name }) => name === task))
  const isDropped = (stage, record) => stage.dropsEvery > 0 && record % stage.dropsEvery === 0
  const dueAt = ({ stages }, records) => records.filter((record) => !stages.some((stage) => isDropped(stage, record)))
  const behind = (stream, cursor) => stream.pages.slice(0, pagesIn(cursor)).flat()
  const detached = new Set()
  let [runs, spool, hasRepeats] = [0, [], streams.some(({ tail }) => tail.length > 0)]

  const isParked = ({ stages }, record) =>
    spool.some(({ task, payload }) => Number(payload) === record && stages.some(({ name }) => name === task))

  /** No cursor is ahead of its records. */
  const expectSafe = (stream, cursor, when) => {
    for (const output of outputs) {
      for (const record of dueAt(output, behind(stream, cursor))) {
        const isSafe =
          output.written.includes(record) ||
          output.persisted.has(record) ||
          output.abandoned.has(record) ||
          isParked(output, record)
        assert(isSafe, `${when}, cursor ${cursor} of ${stream.name} is ahead of record ${record} for ${output.name}.`)
      }
    }
  }

  const cursorOf = (row, stream) => {
    if (row.stream !== null) return row.stream === stream.name ? row.cursor : null
    return row.parts.find(({ host }) => hosts[host].includes(stream))?.cursor ?? row.cursor
  }

  /** An output counts each record once if no batch of its way spans checkpoints, and nothing is sent to it twice. */
  const countsOnce = (output) =>
    !hasRepeats && output.abandoned.size === 0 && output.stages.every(({ form }) => form !== "accumulate")

  const mayLag = ({ stages, abandoned }) =>
    deadlines.parkAfterMs !== undefined || abandoned.size > 0 || stages.some(({ reaches }) => reaches === "persisted")

  /** Whether nothing but a batch that spans checkpoints can make a receipt count more than is due. */
  const isPlain = (output) =>
    runs === 1 && !hasRepeats && !mayLag(output) && output.stages.every(({ dropsEvery }) => !dropsEvery)

  const expectReceipt = ({ output: name, rows, accuracy }, stream, cursor) => {
    const output = outputs.find((other) => other.name === name)
    const due = dueAt(output, behind(stream, cursor))
    const receipt = `The ${accuracy} receipt of ${name} at cursor ${cursor} of ${stream.name}`
    if (accuracy === "incomplete") return assert(mayLag(output), `${receipt} is of an output that has everything.`)
    if (isPlain(output))
      assert.equal(accuracy === "exact", rows === due.length, `${receipt} has ${rows} of ${due.length} rows.`)
    assert(
      due.every((record) => output.written.includes(record)),
      `${receipt} covers a record that is not written.`,
    )
    if (countsOnce(output)) assert.equal(rows, due.length, `${receipt} has ${rows} rows, and not ${due.length}.`)
    else assert(rows >= due.length, `${receipt} has only ${rows} rows of ${due.length}.`)
  }

  const abandon = (output, records) => {
    for (const record of records) if (!output.written.includes(record)) output.abandoned.add(record)
  }

  const onRelease = (row) => {
    for (const stream of streams) {
      const cursor = cursorOf(row, stream)
      if (cursor === null) continue
      for (const output of outputs) if (detached.has(output.name)) abandon(output, behind(stream, cursor))
      expectSafe(stream, cursor, `At the release of checkpoint ${row.checkpoint}`)
      for (const receipt of row.receipts) if (receipt.stream === stream.name) expectReceipt(receipt, stream, cursor)
    }
  }

  /** Drops from a batch of several checkpoints are charged to the newest, so a crash between their releases skews the totals. */
  const dropsMayShift =
    deadlines.parkAfterMs === undefined &&
    outputs.some(({ stages }) =>
      stages.some(
        ({ dropsEvery }, index) => dropsEvery && stages.slice(0, index).some(({ form }) => form === "accumulate"),
      ),
    )

  /** A keyed stage behind one that reorders or drops cannot tell which parked records it has settled, so they all come again. */
  const replayMayRepeat = outputs.some(({ stages }) =>
    stages.some(
      ({ route, partitions }, index) =>
        route === "key" &&
        partitions > 1 &&
        stages.slice(0, index).some(({ reverses, dropsEvery }) => reverses || dropsEvery),
    ),
  )

  return {
    isDropped,
    expectSafe,
    pagesIn,
    write: (task, records) => outputAfter(task).written.push(...records),
    persist: (task, records) => records.forEach((record) => outputAfter(task).persisted.add(record)),
    /** What an output finds by itself after a crash. */
    recoverable: (task, name) => {
      const { persisted, written } = outputAfter(task)
      const { pages, tail } = streams.find((stream) => stream.name === name)
      return [...pages.flat(), ...tail].filter((record) => persisted.has(record) && !written.includes(record))
    },

    onCommit: ({ entries, rows }, spooled) => {
      spool = spooled
      for (const { event } of entries) {
        if (event.type === "RunStarted") detached.clear()
        if (event.type === "RunStarted") runs++
        if (event.type === "RunStarted" && event.inherited.spooled.length > 0 && replayMayRepeat) hasRepeats = true
        if (event.type === "OutputDetached") {
          detached.add(event.output)
          abandon(
            outputAfter(event.output),
            streams.flatMap(({ pages }) => pages.flat()),
          )
          outputAfter(event.output).abandoned.add(-1)
        }
        if (event.type === "CheckpointReleased")
          onRelease(rows.checkpoints.find(({ checkpoint }) => checkpoint === event.checkpoint))
      }
    },

    /** Once a run has finished. */
    expectDelivered: (totals) => {
      assert.deepEqual(spool, [], "Records are still parked.")
      for (const output of outputs) {
        const due = dueAt(
          output,
          streams.flatMap(({ pages, tail }) => [...pages.flat(), ...tail]),
        )
        const lost = due.filter((record) => !output.written.includes(record) && !output.abandoned.has(record))
        assert.deepEqual(lost, [], `${output.name} never got the records ${lost.join(", ")}.`)
        if (hasRepeats || dropsMayShift || output.abandoned.size > 0) continue
        const complete = totals.reduce((all, total) => all + (total.output === output.name ? total.complete : 0), 0)
        assert.equal(
          complete,
          due.length,
          `The totals of ${output.name} have ${complete} records, and not ${due.length}.`,
        )
        const { form, inTransaction } = output.stages.at(-1)
        if (form === "checkpoint" && inTransaction && outputs.length === 1 && !hosts)
          assert.equal(
            output.written.length,
            due.length,
            `${output.name} commits with its checkpoints, yet wrote a record twice.`,
          )
      }
    },
  }
}
