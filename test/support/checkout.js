import { cpSync, symlinkSync } from "node:fs"
import { basename, join } from "node:path"
import { fileURLToPath } from "node:url"

export const checkout = fileURLToPath(new URL("../..", import.meta.url))

/** For work that builds or edits, while other tests are using the checkout. */
export const copyOfCheckout = (folder) => {
  const copy = join(folder, "source")
  const generated = new Set([".git", ".loadledger", "build", "dist", "node_modules"])
  cpSync(checkout, copy, { recursive: true, filter: (path) => !generated.has(basename(path)) })
  symlinkSync(join(checkout, "node_modules"), join(copy, "node_modules"))
  return copy
}
