import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { beforeAll, expect, it } from "vitest"
import { linesFrom } from "../../support/loads.ts"
import { objectsIn, outputSpace } from "./objects.ts"

const inReader = (program, ...args) =>
  promisify(execFile)(program, args, { cwd: fileURLToPath(new URL("reader", import.meta.url)) })

beforeAll(() => inReader("npm", "ls").catch(() => inReader("npm", "ci", "--ignore-scripts")))

const duckdb = async (...statements) => JSON.parse((await inReader(process.execPath, "query.js", ...statements)).stdout)

const typesOf = (path) => `select column_name || ' ' || column_type from (describe from '${path}')`

it("writes Parquet that DuckDB reads with the right types and the same values", async () => {
  const { file, write, to } = await outputSpace()
  const records = [
    '{"id":9223372036854775807,"amount":12345678901234567890.12,"ok":true,"day":"0001-01-01","at":"1969-12-31 23:59:59.999999","utc":"2024-02-29T12:00:00.000001+05:30","doc":{"n":1.10},"note":"é\\t\\u0000","vast":1e60}',
    '{"id":-1,"amount":-5e-3,"ok":false,"day":"2024-02-29","at":"2024-01-01T10:30","utc":"1970-01-01T00:00:00Z","doc":[],"note":"","vast":0.5}',
    '{"id":null}',
  ]
  await write(file("a.jsonl", records.join("\n")), { outputFormat: "parquet" })
  const [path] = objectsIn(to)
  const [types, rows] = await duckdb(
    typesOf(path),
    `select columns(*)::varchar from (select * replace (epoch_us(utc) as utc) from '${path}')`,
  )
  expect(types.flat()).toEqual([
    "id BIGINT",
    "amount DECIMAL(23,3)",
    "ok BOOLEAN",
    "day DATE",
    "at TIMESTAMP",
    "utc TIMESTAMP WITH TIME ZONE",
    "doc JSON",
    "note VARCHAR",
    "vast VARCHAR",
  ])
  expect(rows.map((row) => row.map(String).join("|"))).toEqual([
    '9223372036854775807|12345678901234567890.120|true|0001-01-01|1969-12-31 23:59:59.999999|1709188200000001|{"n":1.10}|é\t\0|1e60',
    "-1|-0.005|false|2024-02-29|2024-01-01 10:30:00|0|[]||0.5",
    "null|null|null|null|null|null|null|null|null",
  ])
})

it("spreads row groups over parts, and starts a new object for a decimal with more places", async () => {
  const { file, write, to } = await outputSpace()
  const path = file("a.csv", `n,price\n${linesFrom(1, 2000, (n) => `${n},${n}.5`)}2001,0.125\n`)
  await write(path, { outputFormat: "parquet", partSize: 4096, batchRows: 100 })
  const [first, second] = objectsIn(to)
  expect(
    await duckdb(
      typesOf(first),
      typesOf(second),
      `select count(*), sum(n), sum(price)::varchar from read_parquet('${to}/*.parquet', union_by_name = true)`,
      `select n from '${first}' where price = 1234.5`,
    ),
  ).toEqual([
    [["n BIGINT"], ["price DECIMAL(21,1)"]],
    [["n BIGINT"], ["price DECIMAL(23,3)"]],
    [["2001", "2003001", "2002000.125"]],
    [["1234"]],
  ])
})
