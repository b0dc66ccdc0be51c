import { execFile } from "node:child_process"
import { mkdirSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { checkout } from "./checkout.js"

const [version, commit] = ["0.1.0", "fd29276be91026e9e29354e24d54248c22b6a85f"]

const runIn = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd })

/** Takes the last release from git's history, and builds it with its own script and this checkout's dependencies. */
export const buildLastRelease = async (folder) => {
  const [root, archive] = [join(folder, version), join(folder, `${version}.tar`)]
  await runIn(checkout, "git", "archive", "--output", archive, commit).catch((cause) => {
    throw new Error(`This needs a clone that has ${commit}, which is ${version}. Try git fetch --unshallow.`, { cause })
  })
  mkdirSync(root)
  await runIn(root, "tar", "-xf", archive)
  symlinkSync(join(checkout, "node_modules"), join(root, "node_modules"))
  await runIn(root, "npm", "run", "--silent", "build")
  return { root, bin: join(root, "dist/src/bin.js") }
}
