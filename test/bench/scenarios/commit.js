import { atLeast, atMost, printFigure, printRatio } from "../figures.js"
import { pathOf, runProgram } from "../programs.js"

const bytesPerPage = `
  select sum(pg_total_relation_size(oid)) / (select count(*) from loadledger.checkpoints) as bytes
  from pg_class where relnamespace = 'loadledger'::regnamespace and relkind = 'r'`

/** Pages of 100 rows through `commit`, against a transaction that inserts them and updates a cursor row. */
export default async (bench) => {
  const pagesOf = (shape, pages) => async (db) => {
    const workload = JSON.stringify({ db, ...shape, reportsEach: bench.scaled(pages / shape.producers) })
    const { rate } = JSON.parse((await runProgram(process.execPath, [pathOf("page-producers.js"), workload])).stdout)
    return { rate, bytes: shape.byHand ? 0 : Number((await bench.query(db, bytesPerPage))[0].bytes) }
  }
  const figures = await bench.interleave({
    "by hand, 1 producer": pagesOf({ producers: 1, byHand: true }, 2400),
    "commit, 1 producer": pagesOf({ producers: 1, runs: 1 }, 2400),
    "by hand, 16 producers": pagesOf({ producers: 16, byHand: true }, 4800),
    "commit, 16 streams of one run": pagesOf({ producers: 16, runs: 1 }, 4800),
    "commit, 16 runs": pagesOf({ producers: 16, runs: 16 }, 4800),
  })
  const of = (name, figure = "rate") => figures[name].map((round) => round[figure])
  for (const name of Object.keys(figures)) printFigure(name, of(name), "pages/s")
  printRatio("1 producer against by hand", of("commit, 1 producer"), of("by hand, 1 producer"), atLeast(0.55))
  for (const shape of ["16 streams of one run", "16 runs"])
    printRatio(`${shape} against by hand`, of(`commit, ${shape}`), of("by hand, 16 producers"), atLeast(0.55))
  printFigure("a page in the ledger, with indexes", of("commit, 16 streams of one run", "bytes"), "bytes", atMost(2000))
}
