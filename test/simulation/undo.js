import assert from "node:assert/strict"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { loadFiles, undo } from "../../build/src/effect.js"
import { isTransient, withSqlCluster } from "./sql-cluster.js"

/** What an undo says when there is nothing that it could take back, and the ways in which a run ends under faults. */
const fairEnd =
  /RUN_SUPERSEDED|LOG_DIVERGED|has no loaded file|has no files|does not hold all|has no run|has not loaded files|no pipeline/i

const play = async ({ dice, trace, met }, cluster, folder) => {
  const files = dice.some(2, 3, (index) => ({ name: `f${index}`, length: dice.between(1, 3) }))
  const pathOf = ({ name }) => join(folder, `${name}.csv`)
  for (const file of files)
    writeFileSync(
      pathOf(file),
      `file,n\n${Array.from({ length: file.length }, (_, n) => `${file.name},${n}\n`).join("")}`,
    )
  trace({ files })

  /** How many rows the table has of each file. They must be its first, once each. */
  const held = async () => {
    const [{ hasTable }] = await cluster.rows(`select to_regclass('t') is not null as "hasTable"`)
    const rows = hasTable ? await cluster.rows("select file, n::int from t order by n") : []
    return files.map(({ name }) => {
      const own = rows.filter(({ file }) => file === name).map(({ n }) => n)
      assert.equal(own.join(), [...own.keys()].join(), `The table has the records ${own.join()} of ${name}.`)
      return own.length
    })
  }

  const loading = (some) => ({
    name: `load ${some.map(({ name }) => name).join()}`,
    task: () =>
      loadFiles({ inputs: some.map(pathOf), table: "t", pipeline: "p", lineage: true, batchRows: 2, takeover: true }),
    statements: 60,
    isDone: (_, now) => some.every((file) => now[files.indexOf(file)] === file.length),
    isSafe: (before, now) => now.every((rows, at) => rows >= before[at]),
  })

  /** It removes all the rows of the files that it names, and no others. If it fails, it has done that or nothing. */
  const undoing = (which) => ({
    name: `undo ${JSON.stringify(which)}`,
    task: () => undo({ pipeline: "p", ...which }),
    statements: 45,
    isDone: (before, now, summary) => {
      const gone = files.map((file) => summary.files.find(({ path }) => path.endsWith(`${file.name}.csv`)))
      met("undos")
      return (
        (which.file === undefined ||
          (summary.files.length === 1 && gone[files.findIndex((file) => pathOf(file) === which.file)])) &&
        gone.every((file, at) => (file ? file.rows === before[at] && now[at] === 0 : now[at] === before[at]))
      )
    },
    isSafe: (before, now) => now.every((rows, at) => rows === before[at] || rows === 0),
  })

  /** With a rival or a failover, only the table's own soundness is known. Says whether the task has succeeded. */
  const step = async ({ isDone, isSafe, ...activity }, isCalm) => {
    const [before, failovers] = [await held(), cluster.failovers()]
    const { own, rival } = await cluster.attempt({ ...activity, rival: loading(files).task }, isCalm)
    for (const { error } of [own, rival].filter((outcome) => outcome?.error))
      if (!isTransient(error) && !fairEnd.test(`${error.code} ${error.message}`)) throw error
    const now = await held()
    if (rival || cluster.failovers() > failovers) return false
    const isRight = own?.value ? isDone(before, now, own.value) : isSafe(before, now)
    assert(isRight, `"${activity.name}" took the files from ${before.join()} rows to ${now.join()}.`)
    return own?.value !== undefined
  }

  /** A worker's first try may still meet a connection that was cut. */
  const calmly = async (activity) => {
    for (let tries = 1; !(await step(activity, true)); tries++)
      assert(tries < 4, `"${activity.name}" fails without faults.`)
  }

  const anyFile = () => ({ file: pathOf(dice.oneOf(...files)) })
  await step(loading(files), dice.chance(0.7))
  for (let turns = dice.between(2, 4); turns > 0; turns--) {
    cluster.mayLag()
    await step(
      dice.oneOf(
        loading([dice.oneOf(...files)]),
        undoing(anyFile()),
        undoing(anyFile()),
        undoing({ run: dice.between(1, 2) }),
      ),
    )
  }
  cluster.calmDown()
  await calmly(loading(files))
  await calmly(undoing(anyFile()))
}

/** Files are loaded and taken back under faults. Then a load must bring each record once, and an undo take just its file's. */
export const simulateUndo = async (game) => {
  const folder = mkdtempSync(join(tmpdir(), "loadledger-simulation-"))
  try {
    await withSqlCluster(game, (cluster) => play(game, cluster, folder))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
