import { appendFileSync, closeSync, openSync, writeFileSync, writeSync } from "node:fs"
import { expect } from "vitest"
import { gateAt } from "../../crash/killing.ts"
import { start } from "../../support/command-line.ts"
import { itOnServer } from "../../support/databases.ts"
import { linesFrom, workspace } from "../../support/loads.ts"

const textOf = (letter, last = 40_000) => `n,v\n${linesFrom(1, last, (n) => `${n},${letter.repeat(1000)}`)}`

const inPlace = (path, text) => {
  const file = openSync(path, "r+")
  writeSync(file, text, 0)
  closeSync(file)
}

/** Changes a file while its load waits at the first row. */
const loadWhile = async (change) => {
  const space = await workspace()
  const path = space.file("big.csv", textOf("a"))
  await space.query("create table t (n integer, v text)")
  const gate = await gateAt(space, 1)
  const loader = start(["load", path, "--table", "t", "--batch-rows", "1000", "--db", space.db])
  await gate.reached()
  change(path)
  await gate.open()
  const ended = await loader.ended
  return {
    ...ended,
    rows: await space.count(),
    odd: await space.count("t where v not in (repeat('a', 1000), repeat('b', 1000))"),
  }
}

itOnServer.for([
  ["emptied", (path) => writeFileSync(path, "")],
  ["written again in place", (path) => inPlace(path, textOf("b"))],
  ["written again, and longer", (path) => inPlace(path, textOf("b", 40_010))],
  ["given half a line", (path) => appendFileSync(path, "40001,aaa")],
])("a file that is %s while it is read fails the load, and leaves no row of neither version", async ([, change]) => {
  expect(await loadWhile(change)).toMatchObject({
    code: 1,
    odd: 0,
    stderr: expect.stringMatching(/big\.csv has changed while/),
  })
})

itOnServer("a file that grows by whole lines while it is read is loaded", async () => {
  const grow = (path) => appendFileSync(path, `40001,${"b".repeat(1000)}\n`)
  expect(await loadWhile(grow)).toMatchObject({ code: 0, odd: 0, rows: 40_001 })
})
