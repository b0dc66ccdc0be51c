import { describe, expect, it } from "vitest"
import { debugReport } from "../../../domain/read/report.ts"
import {
  aRun,
  complete,
  end,
  endStream,
  given,
  persisted,
  processed,
  read,
  staged,
  tally,
} from "../../support/given.ts"

describe("the debug report", () => {
  it("has a line for every partition, in pipeline order", () => {
    const stream = "shop:orders"
    const records = (count) => tally(count, 0, stream)
    const tasks = {
      format: { reaches: "processed", partitions: 2 },
      upload: { reaches: "staged", partitions: 2, after: "format" },
      commit: { reaches: "complete", after: "upload" },
    }
    const { state } = aRun({ streams: [stream], tasks }).given(
      read(9000, { stream }),
      endStream(stream),
      processed(records(5000), { task: "format" }),
      processed(records(4000), { task: "format", partition: 1 }),
      end("format", 0, { stream }),
      end("format", 1, { stream }),
      staged(records(4500), { task: "upload", inputs: 3 }),
      staged(records(3000), { task: "upload", partition: 1, inputs: 2 }),
      end("upload", 0, { stream }),
    )
    expect(debugReport(state)).toBe(`Stream shop:orders: Records Read: 9000 (done: true)
format[0](PROCESSED): 5000 records (done: true, saw eos at input 5000)
format[1](PROCESSED): 4000 records (done: true, saw eos at input 4000)
format[TOTAL](PROCESSED): 9000 records (done: true, saw eos at input 9000)
upload[0](STAGED): 4500 records  (inputs: 3, done: true, saw eos at input 3)
upload[1](STAGED): 3000 records  (inputs: 2, done: false)
upload[TOTAL](STAGED): 7500 records  (inputs: 5, done: false)
commit[0](COMPLETE): 0 records (done: false)
commit[TOTAL](COMPLETE): 0 records (done: false)`)
  })

  it("counts, for each reported state, the records that got at least that far", () =>
    expect(
      debugReport(given(read(10), persisted(6), complete(4)).state),
    ).toBe(`Stream orders: Records Read: 10 (done: false)
insert[0](PERSISTED): 10 records (done: false)
insert[TOTAL](PERSISTED): 10 records (done: false)
insert[0](COMPLETE): 4 records  (inputs: 10, done: false)
insert[TOTAL](COMPLETE): 4 records  (inputs: 10, done: false)`))

  it("spells out what would steer a terminal", () =>
    expect(debugReport(aRun({ streams: ["a\n\x1b[2J"] }).state)).toContain("Stream a\\n\\u001b[2J: "))
})
