import { sql } from "@event-driven-io/dumbo"
import { projections } from "@event-driven-io/emmett"
import { getPostgreSQLEventStore, postgreSQLRawSQLProjection } from "@event-driven-io/emmett-postgresql"
import pg from "pg"
import { produce, recordsPerReport, workload } from "../producers.js"

const pool = new pg.Pool({ connectionString: workload.db, max: workload.producers + 1 })
await pool.query("create table partitions (partition integer primary key, records bigint not null)")

const partitions = postgreSQLRawSQLProjection({
  name: "partitions",
  canHandle: ["BatchRecorded"],
  evolve: ({ data }) =>
    sql(
      "insert into partitions values (%L, %L) on conflict (partition) do update set records = partitions.records + excluded.records",
      data.partition,
      data.records,
    ),
})
const store = getPostgreSQLEventStore(workload.db, {
  connectionOptions: { pool },
  projections: projections.inline([partitions]),
})
await store.schema.migrate()

await produce({
  // A stream for each producer is Emmett's best case: no append waits for another, or conflicts with it.
  report: (partition, batch) =>
    store.appendToStream(`partition-${partition}`, [
      {
        type: "BatchRecorded",
        data: { task: "write", partition, batch, state: "complete", records: recordsPerReport },
      },
    ]),
  projectedRecords: async () => Number((await pool.query("select sum(records) from partitions")).rows[0].sum),
})
await store.close()
await pool.end()
