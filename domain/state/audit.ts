import * as Equal from "effect/Equal"
import { label } from "../decide/guards/guard.ts"
import { shareKey } from "../tally.ts"
import { printable, quoted } from "../text.ts"
import { balances, overcounted } from "./balance.ts"
import { checkpointKey, partitionKey, type Rows } from "./state.ts"

const shown = (value: unknown): string => printable(JSON.stringify(value) ?? "nothing")

const compare = <Row extends object>(
  stored: ReadonlyArray<Row>,
  replayed: ReadonlyArray<Row>,
  key: (row: Row) => string,
  name: (row: Row) => string,
): ReadonlyArray<string> => {
  const unmatched = new Map(stored.map((row) => [key(row), row]))
  const differences = replayed.flatMap((row) => {
    const other = unmatched.get(key(row))
    if (!other) return [`${name(row)} is in the log, but not in the projections.`]
    unmatched.delete(key(row))
    const values = new Map<string, unknown>(Object.entries(other))
    return Object.entries(row)
      .filter(([field, value]) => !Equal.equals(value, values.get(field)))
      .map(
        ([field, value]) => `${name(row)} has ${field} ${shown(values.get(field))}, but the log gives ${shown(value)}.`,
      )
  })
  return [
    ...differences,
    ...[...unmatched.values()].map((row) => `${name(row)} is in the projections, but not in the log.`),
  ]
}

const accountName = (row: Rows["accounts"][number]): string =>
  `The account of ${quoted(row.stream)} since checkpoint ${row.since}`

const openAccounts = ({ accounts }: Rows): Rows["accounts"] => accounts.filter(({ settled }) => !settled)

export const accountDifferences = (stored: Rows["accounts"], replayed: Rows["accounts"]): ReadonlyArray<string> =>
  compare(stored, replayed, shareKey, accountName)

export const checkpointDifferences = (
  stored: Rows["checkpoints"],
  replayed: Rows["checkpoints"],
): ReadonlyArray<string> => compare(stored, replayed, checkpointKey, (row) => `Checkpoint ${row.checkpoint}`)

/** Where stored projections differ from those that the log gives. */
export const differencesBetween = (stored: Rows, replayed: Rows): ReadonlyArray<string> => [
  ...compare(
    [stored.run],
    [replayed.run],
    () => "",
    () => "The run",
  ),
  ...compare(
    stored.streams,
    replayed.streams,
    (row) => row.stream,
    (row) => `Stream ${quoted(row.stream)}`,
  ),
  ...compare(stored.partitions, replayed.partitions, partitionKey, (row) => `${label(row)} of ${quoted(row.stream)}`),
  ...accountDifferences(openAccounts(stored), openAccounts(replayed)),
  ...checkpointDifferences(stored.checkpoints, replayed.checkpoints),
]

/** Where the books break their own rules. Only a log that `decide` did not write can give any. */
export const imbalancesIn = ({ run, accounts }: Pick<Rows, "run" | "accounts">): ReadonlyArray<string> =>
  accounts.flatMap((account) => {
    const excess = overcounted(account)
    if (excess) return [`${accountName(account)} has ${printable(excess.task)} counting more than was read.`]
    if (account.released && account.since >= 0 && !balances(account)) {
      return [`${accountName(account)} is released, but does not balance.`]
    }
    const isWhole = run.status === "finished" || run.status === "continued"
    return isWhole && !account.released ? [`${accountName(account)} was never released.`] : []
  })
