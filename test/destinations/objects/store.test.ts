import { realpathSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import fc from "fast-check"
import { expect, it } from "vitest"
import { makePartCutter } from "../../../src/destinations/objects/part-cutter.ts"
import { openObjectStore } from "../../../src/destinations.ts"
import { scratchFolder } from "../../support/databases.ts"

const open = (address, options) => Effect.runPromise(Effect.scoped(openObjectStore(address, options)))

it("cuts any bytes into equal parts and a last one, which is never empty and never one too many", () => {
  const chunks = fc.array(fc.uint8Array({ maxLength: 30 })).filter((all) => all.some((chunk) => chunk.length > 0))
  fc.assert(
    fc.property(chunks, fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 9 }), (all, partSize, maxParts) => {
      const cutter = makePartCutter({ partSize, maxParts, objectSize: Infinity })
      const parts = [...all.flatMap((chunk) => cutter.add([chunk])), cutter.rest()]
      const whole = Buffer.concat(all)
      const count = Math.min(maxParts, Math.ceil(whole.length / partSize))
      expect(parts.map(({ number, offset, chunks }) => [number, offset, Buffer.concat(chunks)])).toEqual(
        Array.from({ length: count }, (_, index) => {
          const offset = index * partSize
          return [index + 1, offset, whole.subarray(offset, index + 1 < count ? offset + partSize : undefined)]
        }),
      )
    }),
  )
})

it("creates a directory, and knows it by one name however it is reached", async () => {
  const folder = realpathSync(scratchFolder())
  symlinkSync(folder, join(folder, "link"))
  expect(await open(`${folder}/link/new/deeper/`)).toMatchObject({ location: join(folder, "new/deeper") })
})

it("refuses a file in the place of a directory", async () => {
  const file = join(scratchFolder(), "file")
  writeFileSync(file, "")
  await expect(open(file)).rejects.toMatchObject({
    kind: "usage",
    message: expect.stringMatching(/^Cannot use the directory/),
  })
})

it.for(["", "gs://bucket", "s3://", "s3://bucket/../other", "s3://key:se/cret@bucket"])(
  "refuses the address %j",
  async (address) => {
    const error = await open(address, { endpoint: "unusable" }).catch((error) => error)
    expect(error).toMatchObject({ kind: "usage", message: expect.stringContaining("Give s3://bucket/prefix") })
    expect(error.message).not.toContain("cret")
  },
)

it.for(["localhost:9000", "http://key:secret@127.0.0.1:0", "http://127.0.0.1:0/?token=secret"])(
  "refuses the endpoint %s without repeating it",
  async (endpoint) => {
    await expect(open("s3://bucket", { endpoint })).rejects.toThrow(
      /^The endpoint must be an http:\/\/ or https:\/\/ URL with no user, password or query. Correct it.$/,
    )
  },
)
