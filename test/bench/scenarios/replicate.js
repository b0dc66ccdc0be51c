import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { startPostgres } from "../../support/postgres-server.js"
import { atLeast, atMost, printFigure, printRatio, whole } from "../figures.js"
import { loadledger, runProgram } from "../programs.js"

const tables = ["pgbench_accounts", "pgbench_branches", "pgbench_tellers", "pgbench_history"]

const contentsOf = async (bench, url, table) =>
  JSON.stringify(await bench.query(url, `select count(*), sum(hashtext(t::text)) from ${table} t`))

const check = async (bench, from, db, names) => {
  for (const table of names)
    if ((await contentsOf(bench, from, table)) !== (await contentsOf(bench, db, table)))
      throw new Error(`${table} differs.`)
}

const replicate = (from, db, ...args) => loadledger("replicate", "--from", from, "--db", db, "--pipeline", "p", ...args)

/** The first copy of one table, against psql piping COPY into a table that has the same key. */
const firstCopy = async (bench, { url: from, bin }, rows) => {
  const psql = join(bin, "psql")
  const { ours, piped } = await bench.interleave({
    ours: async (db) => {
      await loadledger("migrate", "--db", db)
      const { seconds } = await replicate(from, db, "--tables", "pgbench_accounts")
      await check(bench, from, db, ["pgbench_accounts"])
      await replicate(from, db, "--drop")
      return rows / seconds
    },
    piped: async (db) => {
      await bench.query(db, "create table t (aid int primary key, bid int, abalance int, filler char(84))")
      const pipe = `"$0" "$1" -c "copy pgbench_accounts to stdout" | "$0" "$2" -c "copy t from stdin"`
      return rows / (await runProgram("sh", ["-c", pipe, psql, from, db])).seconds
    },
  })
  printFigure("first copy", ours, "rows/s")
  printRatio("first copy, against psql into psql", ours, piped, atLeast(0.7))
}

/** Both start from the same copy, and then apply the same backlog in turn. */
const backlog = async (bench, { url: from, bin }, transactions) => {
  const [mine, theirs] = ["ours", "subscribed"].map((name) => bench.server.url.replace(/postgres$/, name))
  for (const name of ["ours", "subscribed"]) await bench.query(bench.server.url, `create database ${name}`)
  await bench.query(from, `create publication bench for table ${tables.join()}`)
  await runProgram(join(bin, "pgbench"), ["--initialize", "--init-steps=tp", theirs])
  await bench.query(theirs, `create subscription bench connection '${from}' publication bench`)
  const until = async (url, condition) => {
    while (!(await bench.query(url, `select ${condition} as met`))[0].met) await sleep(20)
  }
  await until(theirs, "not exists (select from pg_subscription_rel where srsubstate <> 'r')")
  const enable = (is) => bench.query(theirs, `alter subscription bench ${is ? "enable" : "disable"}`)
  await replicate(from, mine, "--tables", tables.join())

  const rates = { ours: [], subscribed: [] }
  const contenders = {
    ours: async () => (await replicate(from, mine, "--tables", tables.join())).seconds,
    // The launcher takes its time to start a worker, so the clock starts with the worker.
    subscribed: async (end) => {
      await enable(true)
      await until(theirs, "exists (select from pg_stat_subscription where pid is not null)")
      const startedAtMs = performance.now()
      await until(theirs, `exists (select from pg_stat_subscription where received_lsn >= '${end}')`)
      return (performance.now() - startedAtMs) / 1000
    },
  }
  for (let round = 0; round < bench.rounds; round++) {
    await enable(false)
    const env = { ...process.env, PGOPTIONS: "-c synchronous_commit=off" }
    await runProgram(join(bin, "pgbench"), ["-n", "-M", "prepared", "-c", "2", "-t", String(transactions / 2), from], {
      env,
    })
    const [{ end }] = await bench.query(from, "select pg_logical_emit_message(true, '', '') as end")
    for (const name of round % 2 ? ["ours", "subscribed"] : ["subscribed", "ours"]) {
      await bench.query(bench.server.url, "checkpoint")
      rates[name].push((4 * transactions) / (await contenders[name](end)))
    }
    for (const db of [mine, theirs]) await check(bench, from, db, tables)
  }
  printFigure("backlog", rates.ours, "changes/s")
  printRatio("backlog, against a subscription", rates.ours, rates.subscribed, atLeast(1))
  await bench.query(theirs, "drop subscription bench")
  await replicate(from, mine, "--drop")
}

const oneTransaction = async (bench, { url: from }, rows) => {
  await bench.query(from, "create table large (id bigint primary key, name text)")
  const { peak } = await bench.interleave(
    {
      peak: async (db) => {
        await replicate(from, db, "--tables", "large")
        await bench.query(from, `insert into large select n, md5(n::text) from generate_series(1, ${rows}) n`)
        const { peakMegabytes } = await replicate(from, db, "--tables", "large")
        await check(bench, from, db, ["large"])
        return peakMegabytes
      },
    },
    1,
  )
  printFigure(`memory, ${whole(rows)} rows in one transaction`, peak, "MB", atMost(250))
}

/** Replication from a second server on the same machine. */
export default async (bench) => {
  const source = await startPostgres({ fsync: true, settings: { wal_level: "logical", max_wal_size: "4GB" } })
  try {
    const scale = bench.scaled(10)
    await runProgram(join(source.bin, "pgbench"), ["--initialize", `--scale=${scale}`, source.url])
    await bench.query(source.url, "alter table pgbench_history replica identity full")
    await firstCopy(bench, source, 100_000 * scale)
    await backlog(bench, source, 2 * bench.scaled(37_500))
    await oneTransaction(bench, source, bench.scaled(5_000_000))
  } finally {
    source.stop()
  }
}
