import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { singerTarget } from "./target.ts"

const corpus = process.env.LOADLEDGER_CORPUS
const read = (path) => readFileSync(join(corpus, path), "utf8")
const statesIn = (text) =>
  text.split("\n").flatMap((line) => /^\{"type": ?"STATE", ?"value": ?(.*)\}$/.exec(line)?.[1] ?? [])

const observed = corpus ? JSON.parse(read("meltano-sdk/observed.json")) : {}
const refusals = {
  "invalid_schema.singer": /SCHEMA of "test_invalid_schema" without top-level "properties"/,
  "record_before_schema.singer": /Line 1 .* no SCHEMA of that stream came before/,
  "record_missing_key_property.singer": /line 2 .* "id"/,
  "record_missing_required_property.singer": /line 2 .* lacks the required property/,
}

const load = async (path, settings) => {
  const target = await singerTarget()
  const text = read(path).replaceAll("__BATCH_DIR__", join(corpus, "meltano-sdk-taps/batch"))
  return { ...target, ...(await target.run([text], settings)), states: statesIn(text) }
}

describe.skipIf(!corpus)("the streams of the Meltano SDK", () => {
  it.for(Object.keys(observed).filter((file) => observed[file].ok))(
    "%s gives the rows that target-postgres gives, and all its states",
    async (file) => {
      const { error, echoed, states, count } = await load(`meltano-sdk/${file}`)
      expect([error, echoed.length]).toEqual([undefined, observed[file].messages.STATE ?? 0])
      expect(echoed).toEqual(states)
      for (const [table, rows] of Object.entries(observed[file].tables)) expect(await count(`"${table}"`)).toBe(rows)
    },
  )

  it.for(Object.keys(refusals))("%s fails, as it does there", async (file) => {
    const { error, echoed } = await load(`meltano-sdk/${file}`)
    expect([observed[file].ok, error, echoed]).toEqual([false, expect.stringMatching(refusals[file]), []])
  })

  it("the stream that holds NUL loads", async () => {
    const { error, said, count, rows } = await load("meltano-sdk/encoded_string_data.singer")
    expect(error).toBeUndefined()
    const counts = await Promise.all(["", "_in_objects", "_in_arrays"].map((suffix) => count(`test_strings${suffix}`)))
    expect(counts).toEqual([11, 11, 6])
    expect(await rows("select strings[2] from test_strings_in_arrays where id > 4 order by id")).toEqual([
      "Double quoting: \\u0000 \\u0041 \\u0001",
      "Control Characters in string:  A \u0001",
    ])
    expect(said.match(/In 1 value of/g)).toHaveLength(3)
  })

  it.for([
    ["incremental", 147],
    ["activate-version", 1],
    ["batch", 3],
  ])("tap-sqlite's %s recording gives 1,461 rows and %i states", async ([name, stateCount]) => {
    const settings = { default_target_schema: null }
    const { error, echoed, states, count } = await load(`meltano-sdk-taps/weather-${name}.singer`, settings)
    expect([error, echoed.length]).toEqual([undefined, stateCount])
    expect(echoed).toEqual(states)
    expect(await count("main.weather where _sdc_deleted_at is null")).toBe(1461)
  })
})
