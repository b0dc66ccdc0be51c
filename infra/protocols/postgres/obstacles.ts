import { printable, quoted } from "../../../domain/text.ts"
import { trailerTypes } from "../../tables/copy/encode.ts"
import { identityKey, qualified, type SourceTable, sentColumns, streamOf } from "./source-table.ts"

/** Why a table's rows cannot all be read, if they cannot. */
export const obstacleToCopy = (table: SourceTable, all: ReadonlyArray<SourceTable>): string | undefined => {
  const name = quoted(streamOf(table))
  if (!table.isReadable) return `The role may not read ${name} in the source. Grant it SELECT, or leave the table out.`
  if (table.hasPolicies)
    return `Row-level security would hide rows of ${name} from this role. Use a role that has BYPASSRLS, or leave the table out.`
  if (sentColumns(table).length === 0) return `${name} has no columns to copy. Leave it out.`
  const taken = table.columns.find((column) => Object.hasOwn(trailerTypes, column.name))
  if (taken) return `${name} has a column ${quoted(taken.name)}, which is a name that loadledger needs. Rename it.`
  const whole = all.find(({ id }) => table.ancestors.includes(id))
  return whole && `${name} is a partition of ${quoted(streamOf(whole))}, and both are named. Name one.`
}

const lackOfIdentity = (table: SourceTable): string | undefined => {
  const { kind, identity, leaves } = table
  const isKeyed = identityKey(table).length > 0
  const [name, cure] = [quoted(streamOf(table)), `ALTER TABLE ${printable(qualified(table))} REPLICA IDENTITY FULL`]
  if (kind === "p") {
    const fits = "df".includes(identity) && leaves.every((leaf) => (isKeyed ? "df" : "f").includes(leaf.identity))
    return fits
      ? undefined
      : `${name} is partitioned, and needs a primary key with the default replica identity, or else REPLICA IDENTITY FULL on itself and on every partition. Otherwise publishing it would make the source's own UPDATE and DELETE fail.`
  }
  if (identity === "f" || (isKeyed && identity !== "n")) return undefined
  const lack =
    identity === "n"
      ? "has REPLICA IDENTITY NOTHING"
      : table.primaryKey?.isDeferrable
        ? "has a deferrable key"
        : "has no key"
  return `${name} ${lack}, so publishing it would make the source's own UPDATE and DELETE fail. Give it a plain primary key, or run ${cure}, or leave it out.`
}

/** Why a table's changes cannot be followed, if they cannot. */
export const obstacleToFollow = (table: SourceTable, serverVersion: number): string | undefined => {
  const name = quoted(streamOf(table))
  if (!"rp".includes(table.kind) || table.leaves.some(({ isLogged }) => !isLogged))
    return `${name} is a view, or a table whose changes Postgres does not log. Leave it out, or copy it with --snapshot.`
  const key = identityKey(table)
  const isWhole = serverVersion >= 180_000 && table.leaves.some(({ identity }) => identity === "f")
  const unsent = table.columns.find((column) => column.generated !== null && (isWhole || key.includes(column.name)))
  return unsent
    ? `The generated column ${quoted(unsent.name)} is part of what identifies a row of ${name}, and Postgres does not send it. Give the table another replica identity, or copy it with --snapshot.`
    : lackOfIdentity(table)
}
