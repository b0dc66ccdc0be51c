import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { Database, transaction } from "../../infra/database/database.ts"
import { accumulateStage, checkpointStage, mapStage } from "../../src/effect.ts"
import { stageContract } from "../../src/testing.ts"
import { freshDatabase } from "../support/databases.ts"
import { range } from "./harness.ts"

/** The checks that fail, for stages that are made to write to an array. */
const broken = async (stagesOf, more) => {
  const { db } = await freshDatabase()
  const setUp = () => {
    const written = []
    return { stages: () => stagesOf(written), delivered: async () => written.map(String) }
  }
  const failures = []
  for (const { name, run } of stageContract({ db, items: range(7), keyOf: String, setUp, ...more }))
    await run().catch(({ message }) => failures.push(`${name}: ${message}`))
  return failures
}

const buffering = (written) =>
  accumulateStage({
    name: "buffer",
    reaches: "complete",
    flush: { afterMs: 600_000 },
    start: () => Effect.succeed([]),
    accept: (held, { items }) => Effect.succeed([...held, ...items]),
    finish: (held) => Effect.sync(() => void written.push(...held)),
  })

it("a stage that writes before it reports keeps the contract, but not exactly once", async () => {
  expect(await broken(buffering)).toEqual([])
  expect(await broken(buffering, { exactlyOnce: true })).toEqual([
    expect.stringMatching(/cut off at any report: .*an item twice/),
  ])
})

it("a stage that commits with its checkpoint keeps it exactly once", async () => {
  const committing = (written) =>
    checkpointStage({
      name: "write",
      // Another connection can hear of the release before this one has the reply to its COMMIT.
      apply: ({ parts, commit }) =>
        Effect.suspend(() => {
          const before = written.length
          written.push(...parts.flatMap(({ items }) => items))
          return Database.use((database) =>
            transaction(database, { purpose: "data" }, ({ client }) => commit(client)),
          ).pipe(Effect.onError(() => Effect.sync(() => void written.splice(before))))
        }).pipe(Effect.uninterruptible),
    })
  expect(await broken(committing, { exactlyOnce: true })).toEqual([])
})

it("a stage that reports before it has written is caught", async () => {
  const hasty = (written) =>
    mapStage({
      name: "hasty",
      reaches: "complete",
      map: ({ items }) => Effect.sync(() => void setTimeout(() => written.push(...items), 5000).unref()),
    })
  expect((await broken(hasty))[0]).toContain("The output lacks 0, 1, 2 when cursor 1 is released.")
})

it("a stage that claims to persist what it has only in memory is caught, however fast the next one is", async () => {
  const forgetful = (written) =>
    mapStage({ name: "keep", reaches: "persisted", map: ({ items }) => Effect.succeed(items) }).to(
      mapStage({
        name: "write",
        reaches: "complete",
        recovers: true,
        map: ({ items }) => Effect.sync(() => void written.push(...items)),
      }),
    )
  expect(await broken(forgetful)).toEqual([expect.stringMatching(/cut off at any report: The output lacks/)])
})

it("a stage that writes what it was not given is caught", async () => {
  const inventive = (written) =>
    mapStage({
      name: "write",
      reaches: "complete",
      map: ({ items }) => Effect.sync(() => void written.push(...items, 99)),
    })
  expect((await broken(inventive))[0]).toContain("The output has 99")
})
