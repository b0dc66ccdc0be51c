import { atLeast, printFigure, printRatio } from "../figures.js"
import { columns, copyCommand, filling, ordersFile, psql } from "../orders.js"
import { loadledger } from "../programs.js"

/** An upsert of which half the keys are present, against COPY to a temporary table and INSERT … ON CONFLICT. */
export default async (bench) => {
  const rows = 2 * bench.scaled(500_000)
  const [present, file] = [await ordersFile(bench, "csv", rows / 2), await ordersFile(bench, "csv", rows)]
  const changes = Object.keys(columns)
    .slice(1)
    .map((name) => `${name} = excluded.${name}`)

  const rateOf = (upsert) => async (db) => {
    const prepared = async () => {
      await psql(
        bench,
        db,
        copyCommand("orders", present),
        "alter table orders add primary key (id)",
        "vacuum analyze orders",
        "checkpoint",
      )
      return upsert(db)
    }
    return (await filling(bench, db, rows, prepared)).rate
  }
  const rates = await bench.interleave(
    {
      psql: rateOf((db) =>
        psql(
          bench,
          db,
          "create temporary table t (like orders)",
          copyCommand("t", file),
          `insert into orders select * from t on conflict (id) do update set ${changes.join(", ")}`,
        ),
      ),
      ledger: rateOf((db) =>
        loadledger("load", file, "--table", "orders", "--mode", "upsert", "--key", "id", "--db", db),
      ),
    },
    3,
  )
  printFigure("psql", rates.psql, "rows/s")
  printFigure("loadledger", rates.ledger, "rows/s")
  printRatio("against psql", rates.ledger, rates.psql, atLeast(0.9))
}
