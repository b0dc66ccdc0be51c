import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { runHost, startHosts } from "../../src/effect.ts"
import { sink, workshop } from "./harness.ts"

const hosted = async () => {
  const shop = await workshop()
  const common = { pipeline: "p", stages: sink() }
  const { number: run } = await shop.run(startHosts({ ...common, hosts: ["a", "b"] }))
  const host = (name, streams, source = () => Effect.void) =>
    shop.run(runHost({ ...common, run, host: name, streams, source }))
  return { ...shop, host }
}

it("a host may emit only to the streams that it declares", async () => {
  const { host } = await hosted()
  await expect(host("a", ["x"], (feed) => feed.emit("found", [1]))).rejects.toThrow("Declare it in runHost")
})

it("a host that is refused its streams fails the run, and a second one of a name does not", async () => {
  const { host, ask } = await hosted()
  await host("a", ["x"])
  await expect(host("a", ["y"])).rejects.toThrow("Another process has claimed")
  expect(await ask("runs")).toMatchObject([{ status: "running" }])
  await expect(host("b", ["x"])).rejects.toThrow('has claimed "x"')
  expect(await ask("runs")).toMatchObject([{ status: "failed", error: expect.stringContaining('has claimed "x"') }])
})
