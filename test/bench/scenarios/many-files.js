import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { atMost, printFigure, printRatio, whole } from "../figures.js"
import { loadledger } from "../programs.js"

/** A folder of files that all have one name, and each a number of its own. */
const monthOf = ({ folder }, month, files, first) => {
  const path = join(folder, `${month}-${files}`)
  for (let n = 0; n < files; n++) {
    mkdirSync(join(path, String(n)), { recursive: true })
    writeFileSync(join(path, String(n), "part.csv"), `id\n${first + n}\n`)
  }
  return path
}

/** A rerun over loaded files, and a load of as many namesakes of them, against the same with a tenth of the files. */
export default async (bench) => {
  const timesAt = (files) => {
    const [jan, feb] = [monthOf(bench, "jan", files, 0), monthOf(bench, "feb", files, files)]
    return async (db) => {
      const load = (folder) => loadledger("load", folder, "--table", "t", "--db", db)
      const [first, rerun, namesakes] = [await load(jan), await load(jan), await load(feb)]
      const [{ count }] = await bench.query(db, "select count(*) from t")
      if (Number(count) !== 2 * files) throw new Error(`The table has ${count} rows, and not ${2 * files}.`)
      return { "a first load": first, "a rerun": rerun, "a load of namesakes": namesakes }
    }
  }
  const files = bench.scaled(2000)
  const { few, many } = await bench.interleave({ few: timesAt(files), many: timesAt(10 * files) }, 3)
  for (const name of Object.keys(few[0])) {
    const msOf = (rounds) => rounds.map((round) => 1000 * round[name].seconds)
    printFigure(`${name}, ${whole(10 * files)} files`, msOf(many), "ms")
    printFigure(
      "its peak memory",
      many.map((round) => round[name].peakMegabytes),
      "MB",
    )
    printRatio(`against ${whole(files)} files`, msOf(many), msOf(few), atMost(15))
  }
}
