import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { killAt } from "../crash/killing.ts"
import { loadledger } from "../support/command-line.ts"
import { itOnServer } from "../support/databases.ts"
import { linesFrom, workspace } from "../support/loads.ts"

const setUp = async () => {
  const space = await workspace()
  return { ...space, run: (...args) => loadledger([...args, "--db", space.db], { cwd: space.folder }) }
}

it("undo shows what would go until --yes, and files and verify agree afterwards", async () => {
  const { file, load, run, count } = await setUp()
  await load([file("a.csv", "n\n1\n2\n"), file("b.csv", "n\n3\n")], { lineage: true })
  expect(await run("undo", "t", "--file", "a.csv")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/2 .*a\.csv/),
    stderr: expect.stringMatching(/2 rows of 1 file.*--yes/),
  })
  expect(await run("undo", "t", "--file", "a.csv", "--file", "b.csv", "--yes")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("only once"),
  })
  expect(await count()).toBe(3)
  expect((await run("undo", "t", "--file", "a.csv", "--yes")).code).toBe(0)
  expect((await run("files", "t")).stdout).toMatch(/1 +loaded +1 +0 +4 .*b\.csv\n +2 +undone .*a\.csv/)
  expect([await count(), (await run("verify")).code]).toEqual([1, 0])
})

it("rejects are listed by cause, and exported in each source's format, ready to be loaded", async () => {
  const { query, file, folder, load, run, rows } = await setUp()
  await query("create table t (id integer unique, note text)")
  const inputs = [
    file("a.csv", Buffer.from('Title\nid;note\n1;a\nx;"é;\nb"\ny;c\n1;=d\n', "latin1")),
    file("b.json", '[{"id":\n  "z"}]'),
  ]
  const options = { maxErrors: 9, encoding: "windows-1252", lineage: true }
  await load(inputs[0], { ...options, skipRows: 1 })
  await load(inputs[1], options)
  const { stdout, stderr } = await run("rejects", "t", "--export", "fix.csv")
  expect(stdout).toMatch(/3 +column "id": "…" is not a number +run 1, .*a\.csv:4\n +1 +Postgres refuses/)
  expect(stderr).toContain("formulas")
  const [csv, jsonl] = ["fix.csv", "fix-2.jsonl"].map((name) => readFileSync(join(folder, name), "utf8"))
  expect([csv, jsonl]).toEqual(['id;note\nx;"é;\nb"\ny;c\n1;=d\n', '{"id":"z"}\n'])
  expect(await run("rejects", "t", "--export", "fix.csv")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("exists"),
  })

  writeFileSync(join(folder, "fix.csv"), csv.replace("x", "2").replace("y", "3").replace("1", "4"))
  await load(join(folder, "fix.csv"))
  expect(await rows("select id, note from t order by 1")).toEqual(["1,a", "2,é;\nb", "3,c", "4,=d"])
  await run("undo", "t", "--run", "1", "--yes")
  expect(JSON.parse((await run("rejects", "t", "--json")).stdout).rejects).toBe(1)
})

it("--quiet prints nothing of a load that goes well, and --json an error for one that does not", async () => {
  const { file, run } = await setUp()
  const load = (...args) => run("load", "--table", "t", "--quiet", ...args)
  expect(await load(file("a.csv", "n\n1\n"))).toEqual({ code: 0, stdout: "", stderr: "" })
  const bad = file("b.csv", "n,m\n1,2\n3\n")
  for (const [args, code, exitCode, words] of [
    [[bad], "BAD_DATA", 1, "b.csv line 3"],
    [["none.csv"], "INVALID_ARGUMENT", 2, "none.csv"],
    [[bad, "--min-age", "soon"], "INVALID_ARGUMENT", 2, "--min-age"],
  ]) {
    const ended = await load("--json", ...[args].flat())
    const message = expect.stringContaining(words)
    expect({ ...ended, ...JSON.parse(ended.stdout) }).toMatchObject({
      code: exitCode,
      stderr: message,
      error: { code, message },
    })
  }
  expect(await load(bad, "--max-errors", "1")).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("loadledger rejects t"),
  })
})

describe.for([
  ["cutBefore", /delete from "public"."t"/],
  ["cutAfter", /delete from "public"."t"/],
  ["cutAfter", /set baseline|"baseline" \+/],
  ["cutAfter", /RunFinished/],
])("killed at %s %s", ([cut, pattern]) => {
  const loaded = async () => {
    const space = await setUp()
    const path = space.file("a.csv", `n\n${linesFrom(1, 30)}`)
    await space.load(path, { lineage: true })
    return { ...space, path, tally: async () => (await space.rows("select count(*), min(n) from t"))[0] }
  }

  itOnServer("a replace leaves the old rows or the new, and the rerun the new", async () => {
    const space = await loaded()
    space.file("a.csv", `n\n${linesFrom(101, 150)}`)
    await killAt(
      space,
      ["load", space.path, "--table", "t", "--lineage", "--replace", "--batch-rows", "10"],
      cut,
      pattern,
    )
    expect(["30,1", "50,101"]).toContain(await space.tally())
    await space.load(space.path, { lineage: true, replace: true })
    expect([await space.tally(), (await space.rowCount()).outcome]).toEqual(["50,101", "matches"])
  })

  itOnServer("an undo leaves all or nothing, and the next load each row once", async () => {
    const space = await loaded()
    await killAt(space, ["undo", "t", "--run", "1", "--yes"], cut, pattern)
    expect(["30,1", "0,"]).toContain(await space.tally())
    await space.load(space.path, { lineage: true })
    expect([await space.tally(), (await space.rowCount()).outcome]).toEqual(["30,1", "matches"])
  })
})
