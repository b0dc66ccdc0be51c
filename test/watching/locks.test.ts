import { expect } from "vitest"
import { loadledger } from "../support/command-line.ts"
import { itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { until, workspace } from "../support/loads.ts"
import { plan } from "../support/runs.ts"
import { explanationLike, readerOf, troubleIn } from "./situations.ts"

const world = async () => {
  const space = await workspace(serverDatabase)
  const trouble = await troubleIn(space)
  const waiting = (pipeline) => explanationLike(trouble.ledger, pipeline, { kind: "waiting-for-lock" })
  return { ...space, ...trouble, waiting }
}

itOnServer("a lock on the target is named with its holder, in any mode, and never with a query's text", async () => {
  const { db, query, stranger, load, waiting, ledger } = await world()
  await query("create table whole (n bigint default 0); create table shared (n bigint)")
  const { pid, client, done } = await stranger("lock table whole; lock table shared in share mode; select 'a secret'")
  await done
  for (const table of ["whole", "shared"]) load(table)
  const holders = [
    {
      pid,
      user: "postgres",
      application: "migrator",
      state: "idle in transaction",
      transactionSince: expect.any(Date),
    },
  ]
  expect((await waiting("whole")).session.lock).toMatchObject({ table: "public.whole", holders })
  const shared = await waiting("shared")
  expect(shared.session.lock).toMatchObject({ type: "relation", mode: "RowExclusiveLock", holders })
  expect(shared.text).toContain(
    `needs a lock on public.shared (RowExclusiveLock). It is held up by process ${pid} (user "postgres", application "migrator", idle in transaction, its transaction is `,
  )
  expect(JSON.stringify(shared)).not.toContain("secret")
  expect((await loadledger(["status", "shared", "--db", db])).stdout).toContain(
    `waiting for lock: held by process ${pid}`,
  )

  const reader = await ledgerOn(await readerOf(db, query))
  const seen = await explanationLike(reader, "shared", { kind: "waiting-for-lock" })
  expect(seen.session.lock.holders).toMatchObject([{ pid, user: "postgres", state: null, transactionSince: null }])
  expect(seen.text).toContain("This role may not see what that process is doing")

  await client.query("commit")
  await until(() => ledger.runs()).toMatchObject([{ condition: "finished" }, { condition: "finished" }])
})

itOnServer("a commit's wait is traced to a row's writer, through a queue, and to an advisory lock", async () => {
  const { db, query, stranger, commit, waiting } = await world()
  await query("create table stock (n int); insert into stock values (1); create table queued (n int)")
  const writer = await stranger("update stock set n = 2; select from queued; select pg_advisory_xact_lock(7)")
  await writer.done
  const altering = await stranger("alter table queued add m int")
  await until(() => query(`select 1 from pg_locks where pid = ${altering.pid} and not granted`)).toHaveLength(1)
  commit("row", (tx) => tx.query("update stock set n = 3"))
  commit("queue", (tx) => tx.query("insert into queued values (1)"))
  commit("advisory", (tx) => tx.query("select pg_advisory_xact_lock(7)"))

  expect((await waiting("row")).text).toContain(
    `needs a row of public.stock that another transaction has changed or locked. It is held up by process ${writer.pid} `,
  )
  const queue = await waiting("queue")
  expect(queue.session.lock.holders).toMatchObject([
    { pid: altering.pid, blockedBy: [writer.pid] },
    { pid: writer.pid, blockedBy: [] },
  ])
  expect(queue.text).toMatch(new RegExp(`queued behind process ${altering.pid} .* held up by process ${writer.pid} `))
  expect((await loadledger(["status", "queue", "--db", db])).stdout).toContain(`held by process ${writer.pid}`)
  expect((await waiting("advisory")).text).toContain("needs an advisory lock")
  await writer.client.query("commit")
})

itOnServer("a report that waits for the ledger's own row is found, and another pipeline is not blamed", async () => {
  const { ledger, stranger, waiting } = await world()
  const run = await ledger.startRun("blocked", plan)
  await ledger.startRun("bystander", plan)
  const { pid, client, done } = await stranger("select from loadledger.run where pipeline = 'blocked' for update")
  await done
  const reading = run.read("orders", 1)
  expect((await waiting("blocked")).session.lock).toMatchObject({ table: "loadledger.run", holders: [{ pid }] })
  expect(await ledger.explain("bystander")).toMatchObject({ kind: "healthy", session: null })
  await client.query("commit")
  await reading
})
