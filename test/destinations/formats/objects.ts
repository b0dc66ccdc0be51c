import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import { workspace } from "../../support/loads.ts"

/** The objects that a reader of the directory would see, in the order of their names. */
export const objectsIn = (directory) =>
  readdirSync(directory)
    .filter((name) => !name.startsWith("."))
    .toSorted()
    .map((name) => join(directory, name))

export const textsIn = (directory) =>
  objectsIn(directory).map((path) => String(path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)))

export const linesIn = (directory) => textsIn(directory).join("").split("\n").slice(0, -1)

/** A workspace with a directory `to`. `write` loads into that alone, and `both` into the table `t` as well. */
export const outputSpace = async (makeDatabase) => {
  const space = await workspace(makeDatabase)
  const to = join(space.folder, "out")
  return {
    ...space,
    to,
    write: (inputs, options) => space.load(inputs, { table: undefined, to, ...options }),
    both: (inputs, options) => space.load(inputs, { to, ...options }),
  }
}
