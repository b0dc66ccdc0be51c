import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { checkout } from "./consumer.ts"

const read = (path) => readFileSync(join(checkout, "docs", path), "utf8")

it("the runtime's manual shows the example that is compiled and run", () => {
  expect(/```ts\n(.*?)```/s.exec(read("runtime.md"))?.[1]).toBe(read("examples/loader.ts"))
})
