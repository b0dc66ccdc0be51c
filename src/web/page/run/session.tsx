import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import type { LockHolder, SessionWait } from "../../../../domain/read/explain/explanation.ts"
import { counted, duration, printable } from "../../../../domain/text.ts"
import type { Json } from "../data/api.ts"
import { Scope } from "../data/scope.ts"
import { type Column, Table } from "../parts/table.tsx"
import { bytesOf } from "../parts/text.tsx"

const doings: Readonly<Record<SessionWait["waitsFor"], string>> = {
  lock: "waits for a lock",
  standby: "waits for a standby to confirm its commit",
  statement: "runs a statement",
  process: "is in a transaction, and waits for the loader",
  hidden: "is hidden from this role. Grant it pg_read_all_stats to see more",
}

const holderColumns = (ageOf: (since: string) => string): ReadonlyArray<Column<Json<LockHolder>>> => [
  ["blocking pid", ({ pid }) => (pid === 0 ? "a prepared transaction" : pid)],
  ["user", ({ user }) => printable(user ?? "unknown")],
  ["state", ({ state }) => printable(state ?? "unknown")],
  ["transaction age", ({ transactionSince }) => (transactionSince === null ? "unknown" : ageOf(transactionSince))],
  ["waits for pid", ({ blockedBy }) => blockedBy.join(", ")],
  ["application", ({ application }) => printable(application ?? "unknown"), "wide"],
]

/** What Postgres says of the run's session: the lock that it waits for and who holds it, or how far its COPY is. */
export const Session = ({ session }: { readonly session: Json<SessionWait> }): VNode => {
  const { pid, waitsFor, since, isMoving, lock, copy } = session
  const { nowMs } = useContext(Scope)
  const ageOf = (at: string): string => duration(Math.max(0, nowMs - Date.parse(at)))
  return (
    <div id="session" data-waits-for={waitsFor}>
      <p>
        Its database session, pid {pid}, {doings[waitsFor]}
        {since !== null && ` (${ageOf(since)} so far)`}.{isMoving && " It is making progress."}
      </p>
      {copy && (
        <p id="copy">
          COPY has taken <b>{counted(copy.rows, "row")}</b> ({bytesOf(copy.bytes)})
          {copy.table !== null && ` into ${printable(copy.table)}`}.
        </p>
      )}
      {lock && (
        <div id="lock">
          <p>
            It needs <b>{lock.mode}</b> on <b>{printable(lock.table ?? lock.type)}</b>
            {lock.table !== null && ` (${lock.type})`}.
          </p>
          {lock.holders.length > 0 && (
            <Table rows={lock.holders} keyOf={(holder) => holder.pid} columns={holderColumns(ageOf)} />
          )}
        </div>
      )}
    </div>
  )
}
