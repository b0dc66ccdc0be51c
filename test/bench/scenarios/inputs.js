import { awsEnvironment, startS3, weed } from "../../support/s3-server.js"
import { atMost, printFigure, printRatio, whole } from "../figures.js"
import { loadWithLedger, ordersFile } from "../orders.js"
import { asParquet, asXlsx, asZip, asZstd, inBucket } from "../packed-orders.js"
import { runProgram } from "../programs.js"

/** Each kind of input: its rate against a plain CSV file's, and its peak memory, also at ten times the rows. */
export default async (bench) => {
  const million = bench.scaled(1_000_000)
  // A sheet has at most 1,048,576 rows.
  const kinds = { Parquet: [asParquet], xlsx: [asXlsx, million / 10], zip: [asZip] }
  if (await runProgram("zstd", ["--version"]).then(Boolean, () => console.log("  zstd is not installed.")))
    kinds.zstd = [asZstd]
  const server = weed ? await startS3(bench.folder) : console.log("  SeaweedFS is not installed.")
  if (server) {
    Object.assign(process.env, awsEnvironment, { AWS_ENDPOINT_URL_S3: server.endpoint })
    kinds["CSV in S3"] = [inBucket(await server.bucket())]
  }

  const loadOf = (input, rows) => (db) => loadWithLedger(bench, db, input, rows)
  const each = (figures, name) => figures.map((figure) => figure[name])
  try {
    for (const [name, [make, rows = million]] of Object.entries(kinds)) {
      const csv = loadOf(await ordersFile(bench, "csv", rows), rows)
      const { plain, usual } = await bench.interleave({ plain: csv, usual: loadOf(await make(bench, rows), rows) }, 3)
      const { large } = await bench.interleave({ large: loadOf(await make(bench, 10 * rows), 10 * rows) }, 1)
      printFigure(name, each(usual, "rate"), "rows/s")
      printRatio(`${name} against a CSV file`, each(usual, "rate"), each(plain, "rate"))
      printFigure(`${name}, ${whole(rows)} rows`, each(usual, "peakMegabytes"), "MB", atMost(300))
      printFigure(`${name}, ${whole(10 * rows)} rows`, each(large, "peakMegabytes"), "MB", atMost(300))
    }
  } finally {
    await server?.stop()
  }
}
