import {
  access,
  constants,
  type FileHandle,
  mkdir,
  open,
  readdir,
  realpath,
  rename,
  stat,
  unlink,
} from "node:fs/promises"
import { dirname, join, resolve } from "node:path"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { messageOf } from "../../domain/errors.ts"
import { LoadError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"
import { lengthOf, type ObjectStore, type StoreCall } from "./object-store.ts"

const unlessMissing = <A>(action: Promise<A>): Promise<A | undefined> =>
  action.catch((error: unknown) => {
    if (Predicate.hasProperty(error, "code") && error.code === "ENOENT") return undefined
    throw error
  })

const withFile = async (path: string, flags: string, use: (file: FileHandle) => Promise<void>): Promise<void> => {
  const file = await open(path, flags)
  await use(file).finally(() => file.close())
}

/** A name is durable only once its folder is. Windows cannot flush a folder. */
const syncFolder = async (path: string): Promise<void> => {
  if (process.platform !== "win32") await withFile(path, "r", (folder) => folder.sync())
}

const sizeOf = async (path: string): Promise<number | undefined> => (await unlessMissing(stat(path)))?.size

/** A file system call cannot be cancelled, so it is waited for: no clean-up may overtake it. */
const onDisk = <A>(folder: string, kind: LoadError["kind"], action: () => Promise<A>): StoreCall<A> =>
  Effect.uninterruptible(
    Effect.tryPromise({
      try: action,
      catch: (cause) =>
        new LoadError(
          kind,
          `Cannot use the directory ${printable(folder)}: ${printable(messageOf(cause))}. Check its path, its permissions and the free space.`,
          { cause },
        ),
    }),
  )

/** Creates the folder if need be, checks that it can be written, and gives its real path. */
export const prepareDirectory = (address: string): StoreCall<string> =>
  onDisk(address, "usage", async () => {
    const folder = resolve(address)
    const firstCreated = await mkdir(folder, { recursive: true })
    for (let created = folder; firstCreated && created.startsWith(firstCreated); created = dirname(created))
      await syncFolder(dirname(created))
    await access(folder, constants.W_OK | constants.X_OK)
    return realpath(folder)
  })

/** An upload is one hidden file. Only `begin` creates it, so a worker that wakes after an abort cannot bring it back. */
export const directoryStore = (folder: string): ObjectStore => {
  const call = <A>(action: () => Promise<A>): StoreCall<A> => onDisk(folder, "data", action)
  const hiddenName = (key: string): string => `.${key}.upload`
  const hidden = (key: string): string => join(folder, hiddenName(key))
  const erase = (path: string): StoreCall => call(() => unlessMissing(unlink(path).then(() => syncFolder(folder))))

  return {
    location: folder,
    options: {},
    limits: { minBytes: 1, maxBytes: Infinity, count: Infinity },
    begin: (key) =>
      call(async () => {
        await (await open(hidden(key), "wx")).close()
        return { key, id: hiddenName(key) }
      }),
    send: ({ key }, { number, offset, chunks }) =>
      call(async () => {
        await withFile(hidden(key), "r+", async (file) => {
          const { bytesWritten } = await file.writev([...chunks], offset)
          if (bytesWritten < lengthOf(chunks)) throw new Error("a part was written only in part")
        })
        return { number, tag: "" }
      }),
    complete: ({ key }, _parts, bytes) =>
      call(async () => {
        const path = join(folder, key)
        if ((await sizeOf(path)) !== bytes) {
          await withFile(hidden(key), "r+", (file) => file.sync())
          await rename(hidden(key), path)
        }
        await syncFolder(folder)
      }),
    abort: (key) => erase(hidden(key)),
    remove: (key) => erase(join(folder, key)),
    sizeOf: (key) => call(() => sizeOf(join(folder, key))),
    keysAfter: (start) =>
      call(async () =>
        (await readdir(folder)).map((name) => name.replace(/^\.(.*)\.upload$/, "$1")).filter((key) => key > start),
      ),
    hasUpload: (key) => call(async () => (await sizeOf(hidden(key))) !== undefined),
  }
}
