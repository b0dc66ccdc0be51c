import { expect } from "vitest"
import { itOnServer } from "../support/databases.ts"
import { plan } from "../support/runs.ts"
import { served } from "./serving.ts"

itOnServer("search finds text as it is, and stream keeps one stream's rows and the shared ones", async () => {
  const { ledger, json } = await served()
  const run = await ledger.startRun("shop", { ...plan, streams: ["a", "b"], labels: { tenant: "Acme" } })
  for (const [stream, raws] of Object.entries({ a: ["100%", "1000", "a_b"], b: ["axb", "C:\\dir", "nul\0here"] })) {
    const rejected = await run.read(stream, raws.length)
    const rejects = raws.map((raw) => ({ reason: "bad", raw }))
    await run
      .task("insert")
      .record({ batch: stream, state: "complete", tally: { ...rejected, shares: [] }, rejected, rejects })
  }
  await run.checkpoint({ cursor: "both" })

  const found = async (filter) => (await ledger.rejects(filter)).map(({ raw }) => raw)
  for (const [search, raw] of Object.entries({ "0%": "100%", A_B: "a_b", ":\\": "C:\\dir", "l\0h": "nul\0here" }))
    expect(await found({ search })).toEqual([raw])
  expect(await found({ search: "b", stream: "a", offset: 2 })).toEqual(["a_b"])
  expect(await ledger.checkpoints({ stream: "b" })).toMatchObject([{ stream: null, cursor: "both" }])
  expect((await json("/api/pipelines?search=tenant%3Dacme")).items).toMatchObject([{ pipeline: "shop" }])

  for (const cursor of ["2", "3", "4"]) await run.checkpoint({ cursor })
  const newest = async (offset) =>
    (await ledger.checkpoints({ pipeline: "shop", run: 1, descending: true, limit: 2, offset })).map(
      ({ cursor }) => cursor,
    )
  expect([await newest(0), await newest(1), await newest(3)]).toEqual([["4", "3"], ["3", "2"], ["both"]])

  const { paths } = await json("/api/openapi.json")
  for (const [path, { get }] of Object.entries(paths)) {
    const takes = (name) => get.parameters.some((parameter) => parameter.name === name)
    if (!takes("search")) continue
    const query = `${takes("pipeline") ? "pipeline=shop&" : ""}${takes("stream") ? "stream=a&" : ""}search=nowhere`
    expect((await json(`${path}?${query}`)).items, path).toEqual([])
  }
})
