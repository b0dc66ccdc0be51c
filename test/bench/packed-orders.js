import { createReadStream, readFileSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileWriter, ParquetWriter, schemaFromColumnData } from "hyparquet-writer"
import { xlsxOf, zipOf } from "../support/packed-files.js"
import { columns, order, ordersFile } from "./orders.js"
import { runProgram } from "./programs.js"

// The same orders in each kind of input. Each maker gives the address to load.

const typed = (id) => {
  const record = order(id)
  return { ...record, placed_at: new Date(record.placed_at), deliver_on: new Date(record.deliver_on) }
}

const parquetTypes = { bigint: "INT32", numeric: "DOUBLE", boolean: "BOOLEAN", text: "STRING" }

export const asParquet = async ({ folder }, rows) => {
  const path = join(folder, `orders-${rows}.parquet`)
  let writer
  for (let done = 0; done < rows; done += 100_000) {
    const records = Array.from({ length: Math.min(100_000, rows - done) }, (_, at) => typed(done + at + 1))
    const columnData = Object.entries(columns).map(([name, type]) => ({
      name,
      type: parquetTypes[type] ?? "TIMESTAMP",
      data: records.map((record) => record[name]),
    }))
    const schema = schemaFromColumnData({ columnData })
    Object.assign(
      schema.find(({ name }) => name === "deliver_on"),
      { type: "INT32", converted_type: "DATE", logical_type: undefined },
    )
    writer ??= new ParquetWriter({ writer: fileWriter(path), schema })
    await writer.write({ columnData, rowGroupSize: records.length })
  }
  await writer.finish()
  return path
}

export const asXlsx = ({ folder }, rows) => {
  function* sheet() {
    yield Object.keys(columns)
    for (let id = 1; id <= rows; id++) yield Object.values(typed(id))
  }
  const path = join(folder, `orders-${rows}.xlsx`)
  writeFileSync(path, xlsxOf({ Orders: sheet() }))
  return path
}

export const asZip = async (bench, rows) => {
  const csv = await ordersFile(bench, "csv", rows)
  writeFileSync(`${csv}.zip`, zipOf({ "orders.csv": { content: readFileSync(csv) } }))
  return `${csv}.zip`
}

export const asZstd = async (bench, rows) => {
  const csv = await ordersFile(bench, "csv", rows)
  await runProgram("zstd", ["--quiet", "--force", csv])
  return `${csv}.zst`
}

export const inBucket = (bucket) => async (bench, rows) => {
  const [csv, Key] = [await ordersFile(bench, "csv", rows), `orders-${rows}.csv`]
  await bucket.send("PutObject", { Key, Body: createReadStream(csv), ContentLength: statSync(csv).size })
  return `s3://${bucket.name}/${Key}`
}
