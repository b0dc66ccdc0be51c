import { expect } from "vitest"
import { decodeCatalog } from "../../../infra/protocols/airbyte/catalog.ts"
import { decodeConfig } from "../../../infra/protocols/airbyte/config.ts"
import { airbyteOver } from "../../../src/sources/airbyte.ts"
import { dedup, record, state, status, stream } from "../airbyte/harness.ts"
import { distinct, killOf, playSequences, worldsAfter } from "./sequences.ts"

// The model is the table in docs/refreshes.md. A row is { n, key, generation }, and no two records have one n.

const add = (world, rows, merges) => {
  for (const row of rows) {
    const rival = world.table.find((other) => (merges ? other.key === row.key : other.n === row.n))
    if (!rival) world.table.push(row)
    else if (rival.n < row.n) Object.assign(rival, row)
  }
}

const keeping = ({ pages, tail, succeeds, merges }) => {
  const load = (rows) => (world) => {
    for (const { rows: hidden } of world.hidden.splice(0)) add(world, structuredClone(hidden), merges)
    add(world, structuredClone(rows), merges)
    world.isOwed = false
  }
  return [...pages.map(({ rows }) => load(rows)), ...(succeeds ? [load(tail)] : [])].map((change, at) => ({
    isState: at < pages.length,
    change,
  }))
}

const canResume = (world, { generation, runsSource }) =>
  generation !== null &&
  world.hidden.some((one) => one.generation === generation && (!runsSource || one.rows.length > 0))

const refreshing = (attempt) => {
  const { pages, tail, succeeds, merges, generation, runsSource } = attempt
  const own = (world) => world.hidden.find((one) => one.generation === generation)
  const begin = (world) => {
    const isNewer = (one) => !runsSource && generation === null && one.generation !== null
    const carried = canResume(world, attempt) ? own(world) : { generation, rows: [], isWhole: runsSource }
    world.hidden = [...world.hidden.filter(isNewer), carried]
  }
  const hide = (rows, isFirst) => (world) => {
    if (isFirst) begin(world)
    own(world).rows.push(...rows)
    world.isOwed ||= rows.length > 0
  }
  const publish = (world) => {
    if (pages.length === 0) begin(world)
    const { rows, isWhole } = own(world)
    world.table = isWhole || generation === null ? [] : world.table.filter((row) => row.generation >= generation)
    const awaitsExit = !runsSource && generation !== null && world.table.length === 0
    world.hidden = awaitsExit ? [{ generation, rows, isWhole: true }] : []
    add(world, structuredClone([...rows, ...tail]), merges)
    world.isOwed = false
  }
  return [
    ...pages.map(({ rows }, at) => ({ isState: true, change: hide(rows, at === 0) })),
    ...(succeeds ? [{ change: publish }, { change: (world) => (world.hidden = []) }] : []),
  ]
}

/** A state's step also moves the stored state. */
const stepsOf = (attempt) => {
  const positions = attempt.pages.map(({ position }) => position)
  return (attempt.replaces ? refreshing(attempt) : keeping(attempt)).map(({ isState, change }) => {
    const position = isState && positions.shift()
    return { isState, change: (world) => change(Object.assign(world, isState && { position })) }
  })
}

/** A state without records waits for no transaction, so what a sync does first may wait for the first that has some. */
const waysOf = (attempt) => {
  const first = attempt.pages.findIndex(({ rows }) => rows.length > 0)
  const empty = attempt.pages.slice(0, first < 0 ? undefined : first)
  const moving = empty.map(({ position }) => ({ isState: true, change: (world) => (world.position = position) }))
  return [stepsOf(attempt), [...moving, ...stepsOf({ ...attempt, pages: attempt.pages.slice(empty.length) })]]
}

/** What `sync` does before it starts the source. */
const outsetOf = (world, attempt) => {
  if (attempt.replaces) return canResume(world, attempt) ? world.position : undefined
  return world.isOwed && !world.hidden.some(({ rows }) => rows.length > 0) ? "refused" : world.position
}

const textOf = ({ n, key, generation }) => [n, key, generation].join()

playSequences("refreshes and appends leave the model's rows", async ({ dice, table, sync, rowsOf }) => {
  const [runsSource, merges] = [dice.chance(0.4), dice.chance(0.3)]
  const isNamed = runsSource || dice.chance(0.5)
  let [worlds, n, current, acknowledged] = [[{ table: [], hidden: [], isOwed: false }], 0, 1, []]
  const story = [{ table, runsSource, merges, isNamed }]

  for (let left = dice.between(3, 6); left > 0; left--) {
    if (dice.chance(0.3)) current++
    // The last sync keeps the rows and succeeds, so that every acknowledged record has to show.
    const kind = left === 1 ? "keep" : dice.oneOf("keep", "keep", "refresh", "refresh", "refresh", "refresh", "bare")
    const ending = left === 1 ? "COMPLETE" : dice.oneOf("COMPLETE", "COMPLETE", "COMPLETE", "INCOMPLETE", "RUNNING")
    const generation = kind === "bare" ? null : current
    const someRows = () => dice.some(0, 2, () => ({ n: ++n, key: dice.between(1, 4), generation: generation ?? 0 }))
    const pages = dice.some(0, 2, () => ({ rows: someRows(), position: ++n }))
    const attempt = { replaces: kind !== "keep", generation, pages, tail: someRows(), runsSource, merges }
    attempt.succeeds = ending === "COMPLETE"
    if (kind === "bare" && merges) continue

    const settings = {
      ...(merges && dedup(["key"], "n")),
      ...(kind === "bare"
        ? { destination_sync_mode: "overwrite" }
        : { generation_id: generation, minimum_generation_id: kind === "keep" ? 0 : generation }),
    }
    const streams = decodeCatalog({ streams: [stream(table, { n: "integer", key: "integer" }, settings)] })
    const recordsOf = (rows) => rows.map((row) => record(table, { n: row.n, key: row.key }))
    const lines = [
      ...pages.map(({ rows, position }) => [...recordsOf(rows), state(table, position)]),
      [...recordsOf(attempt.tail), status(table, ending)],
    ]
    const kill = left > 1 && dice.chance(0.45) ? killOf(dice) : undefined
    const pipeline = isNamed ? table : `${table}-${left}`
    const sourceOver = (channel) => airbyteOver(channel, streams, decodeConfig({}))
    const outcome = await sync(sourceOver, lines, { pipeline, runsSource, kill })
    const found = await rowsOf(`select n, key, _airbyte_generation_id from ${table}`)
    story.push({ ...attempt, outcome, found })

    const isRefused = /never finished/.test(outcome.error ?? "")
    const handed = isRefused ? "refused" : outcome.state && JSON.parse(outcome.state)[0].stream.stream_state
    if (runsSource && (isRefused || "state" in outcome))
      worlds = worlds.filter((world) => outsetOf(world, attempt) === handed)
    if (!isRefused)
      worlds = worlds.flatMap((world) => waysOf(attempt).flatMap((steps) => worldsAfter(world, steps, outcome)))
    worlds = distinct(worlds.filter((world) => world.table.map(textOf).sort().join(";") === found.join(";")))
    expect(worlds.length, JSON.stringify(story, undefined, 1)).toBeGreaterThan(0)
    if (!isRefused && !outcome.isKilled) expect(outcome.error === undefined, outcome.error).toBe(attempt.succeeds)

    // This much holds without the model: only a refresh that starts again may take an acknowledged record's place.
    const isRetry = kind === "refresh" && !runsSource
    if (attempt.replaces) acknowledged = acknowledged.filter((row) => isRetry && row.generation === generation)
    acknowledged.push(...pages.slice(0, outcome.echoed.length).flatMap(({ rows }) => rows))
    const isThere = (row) =>
      found.some((text) => (merges ? Number(text.split(",")[1]) === row.key : text === textOf(row)))
    if (left === 1 && !isRefused)
      expect(
        acknowledged.filter((row) => !isThere(row)),
        table,
      ).toEqual([])
  }
})
