import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { mkdir, readdir, rename, rm, symlink } from "node:fs/promises"
import { connect, createServer } from "node:net"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

/** Lets go of a lock. */
export type Unlock = () => Promise<void>

/** The kernel's limit on a socket's path is about 100 bytes. */
const maxPathBytes = 80
const tries = 5

/** Only a refusal proves that the owner is dead. A paused owner's socket still accepts, or says that it is full. */
const isAlive = async (socket: string): Promise<boolean> => {
  const probe = connect(socket)
  try {
    await once(probe, "connect")
    return true
  } catch (error) {
    return !(error instanceof Error && "code" in error && (error.code === "ECONNREFUSED" || error.code === "ENOENT"))
  } finally {
    probe.destroy()
  }
}

/** Shows a claim, then looks for others. Two contenders may both see the other and yield, but never both win. */
const contend = async (folder: string, shortcut: string): Promise<Unlock | undefined> => {
  const name = randomBytes(6).toString("hex")
  const server = createServer((socket) => socket.destroy()).unref()
  // Renamed only once it listens, since until then a claim would look dead.
  await once(server.listen(join(shortcut, `.${name}`)), "listening")
  await rename(join(folder, `.${name}`), join(folder, name))
  const unlock = async (): Promise<void> => {
    await rm(join(folder, name), { force: true })
    server.close()
  }
  for (const other of await readdir(folder)) {
    if (other === name || other.startsWith(".")) continue
    if (await isAlive(join(shortcut, other))) return unlock().then(() => undefined)
    await rm(join(folder, other), { force: true })
  }
  return unlock
}

/**
 * Takes the lock that `folder` stands for, or returns nothing if a live process has it. The lock is a listening Unix
 * socket, which the kernel closes when its process dies. A process id could be reused, and a timestamp would expire
 * under a paused owner.
 */
export const lockDirectory = async (folder: string): Promise<Unlock | undefined> => {
  await mkdir(folder, { recursive: true })
  const link =
    Buffer.byteLength(folder) > maxPathBytes ? `/tmp/loadledger-${randomBytes(6).toString("hex")}` : undefined
  if (link) await symlink(folder, link)
  try {
    for (let tried = 1; ; tried++) {
      const unlock = await contend(folder, link ?? folder)
      if (unlock || tried === tries) return unlock
      await sleep(Math.random() * 100)
    }
  } finally {
    if (link) await rm(link)
  }
}
