import { randomUUID } from "node:crypto"
import * as fs from "node:fs"
import { basename, dirname, join } from "node:path"

// These calls block, so that nothing that the source sends later can be stored before they are done.

const withFile = (path: string, flags: string, use: (file: number) => void): void => {
  const file = fs.openSync(path, flags, 0o600)
  try {
    use(file)
    fs.fsyncSync(file)
  } finally {
    fs.closeSync(file)
  }
}

/** Only root may give a file away, but its owner may still give it to one of their groups. */
const keepOwner = (file: number, { uid, gid }: fs.Stats): void => {
  for (const owner of [uid, -1]) {
    try {
      return fs.fchownSync(file, owner, gid)
    } catch {
      // The file is then ours, as any that we make.
    }
  }
}

/**
 * Gives a file new contents in one step, on disk. It keeps its mode, and its owner if we may set that. A link to it stays
 * a link. A file that is not there yet is for its owner alone.
 */
export const replaceFile = (path: string, contents: Buffer): void => {
  const old = fs.statSync(path, { throwIfNoEntry: false })
  const target = old ? fs.realpathSync(path) : path
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID()}`)
  try {
    withFile(draft, "wx", (file) => {
      fs.writeFileSync(file, contents)
      if (!old) return
      keepOwner(file, old)
      fs.fchmodSync(file, old.mode & 0o7777)
    })
    fs.renameSync(draft, target)
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft)
  }
  if (process.platform !== "win32") withFile(dirname(target), "r", () => {})
}

/** Writes into the file itself. A crash may leave half of it, so keep a copy until this returns. */
export const overwriteFile = (path: string, contents: Buffer): void =>
  withFile(path, "r+", (file) => {
    fs.writeFileSync(file, contents)
    fs.ftruncateSync(file, contents.length)
  })
