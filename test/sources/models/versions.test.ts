import { expect } from "vitest"
import { readSingerConfig } from "../../../infra/protocols/singer/config.ts"
import { singerOver } from "../../../src/sources/singer.ts"
import { activate, record, schema, state } from "../singer/target.ts"
import { distinct, killOf, playSequences, worldsAfter } from "./sequences.ts"

// The model is the table in docs/versions.md. A row is { n, key, version, isDeleted }.

const stepsOf = ({ pages, tail, succeeds }, { hasKey, hardDelete, isNamed }) => {
  const load = (messages) => (world) => {
    for (const { activates, ...row } of messages) {
      if (activates) world.pending = activates
      else {
        world.table = world.table.filter(({ key }) => !hasKey || key !== row.key)
        world.table.push({ ...row, version: row.version ?? world.pending, isDeleted: false })
      }
    }
  }
  const end = (world) => {
    load(tail)(world)
    if (world.pending === undefined) return
    for (const row of world.table) row.isDeleted ||= (row.version ?? 0) < world.pending
    if (hardDelete) world.table = world.table.filter(({ isDeleted }) => !isDeleted)
  }
  const forget = (world) => delete world.pending
  return [
    ...(isNamed ? [] : [{ change: forget }]),
    ...pages.map(({ messages, position }) => ({
      isState: true,
      change: (world) => load(messages)(Object.assign(world, { position })),
    })),
    ...(succeeds ? [{ change: end }, { change: forget }] : []),
  ]
}

const textOf = ({ n, key, version, isDeleted }) => [n, key, version, isDeleted].join()

playSequences("versions leave the model's rows", async ({ dice, table, sync, rowsOf }) => {
  const runsSource = dice.chance(0.6)
  const traits = { hasKey: dice.chance(0.5), hardDelete: dice.chance(0.5), isNamed: runsSource || dice.chance(0.6) }
  const config = readSingerConfig([{ default_target_schema: "public", hard_delete: traits.hardDelete }])
  let [worlds, n, current, acknowledged] = [[{ table: [] }], 0, 1, []]
  const story = [{ table, runsSource, ...traits }]

  const someMessages = () =>
    dice.some(0, 3, () => {
      if (dice.chance(0.15)) current++
      if (dice.chance(0.3)) return { activates: current }
      return { n: ++n, key: dice.between(1, 4), version: dice.chance(0.7) ? current : undefined }
    })
  const linesOf = (messages) =>
    messages.map(({ activates, version, ...values }) =>
      activates ? activate(table, activates) : record(table, values, { version }),
    )

  for (let left = dice.between(3, 6); left > 0; left--) {
    const pages = dice.some(0, 2, () => ({ messages: someMessages(), position: ++n }))
    const attempt = { pages, tail: someMessages(), succeeds: left === 1 || dice.chance(0.55) }
    const lines = [
      [schema(table, { n: "integer", key: "integer" }, traits.hasKey ? ["key"] : [])],
      ...pages.map(({ messages, position }) => [...linesOf(messages), state(position)]),
      [...linesOf(attempt.tail), ...(attempt.succeeds ? [] : ['{"type":"RECORD","str'])],
    ]
    const kill = left > 1 && dice.chance(0.45) ? killOf(dice) : undefined
    const pipeline = traits.isNamed ? table : `${table}-${left}`
    const outcome = await sync((channel) => singerOver(channel, config), lines, { pipeline, runsSource, kill })
    const found = await rowsOf(`select n, key, _sdc_table_version, _sdc_deleted_at is not null from ${table}`)
    story.push({ ...attempt, outcome, found })

    if ("state" in outcome) worlds = worlds.filter(({ position }) => position?.toString() === outcome.state)
    worlds = worlds.flatMap((world) => worldsAfter(world, stepsOf(attempt, traits), outcome))
    worlds = distinct(worlds.filter((world) => world.table.map(textOf).sort().join(";") === found.join(";")))
    expect(worlds.length, JSON.stringify(story, undefined, 1)).toBeGreaterThan(0)
    if (!outcome.isKilled) expect(outcome.error === undefined, outcome.error).toBe(attempt.succeeds)

    // This much holds without the model: an acknowledged record of the newest version is there, or its key's successor.
    acknowledged.push(...pages.slice(0, outcome.echoed.length).flatMap(({ messages }) => messages))
    acknowledged = acknowledged.filter(({ version }) => version === current)
    const rows = found.map((text) => text.split(","))
    const lost = acknowledged.filter((row) => !rows.some(([own]) => Number(own) === row.n))
    if (!traits.hasKey) expect(lost, table).toEqual([])
  }
})
