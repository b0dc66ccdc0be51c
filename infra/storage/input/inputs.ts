import type { Stats } from "node:fs"
import { realpath, stat } from "node:fs/promises"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { attempt } from "../../../domain/attempt.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import type { StoreOptions } from "../object-store.ts"
import { bucketAt } from "../open-store.ts"
import { inOrder, isData, isHidden } from "./file-names.ts"
import { codeOf, type Input, isInBucket, pipeInput, unreadable } from "./input.ts"
import { localFile } from "./local-file.ts"
import { glob, isDynamicPattern } from "./tinyglobby.cjs"

/** What one argument stands for, in order. */
export interface Listing {
  readonly argument: string
  /** Set for a folder or a prefix: its real path or its URL. Not all its inputs need be loaded. */
  readonly folder?: string | undefined
  readonly inputs: ReadonlyArray<Input>
  /** The names of a folder's files that are of no kind that can be loaded. */
  readonly others?: ReadonlyArray<string> | undefined
}

export interface ListingOptions extends StoreOptions {
  /** Whether a folder, a prefix or a glob may have no files, and whether all the files may be empty. */
  readonly allowEmpty?: boolean | undefined
}

const statOf = (name: string): Promise<Stats | undefined> =>
  stat(name).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined
    throw unreadable(name, error)
  })

const inputAt = async (name: string): Promise<Input> => {
  const found = await statOf(name)
  if (!found) throw usageError(`There is no file ${printable(name)}. Check the path.`)
  return found.isFile() ? localFile(name, await realpath(name), found) : pipeInput(name)
}

const filesAtOnce = 64

const inputsAt = async (names: ReadonlyArray<string>): Promise<ReadonlyArray<Input>> => {
  const inputs: Array<Input> = []
  for (let at = 0; at < names.length; at += filesAtOnce)
    inputs.push(...(await Promise.all(names.slice(at, at + filesAtOnce).map(inputAt))))
  return inputs
}

const listLocal = async (argument: string): Promise<Listing> => {
  if (argument === "-") return { argument, inputs: [pipeInput()] }
  const found = await statOf(argument)
  if (found?.isDirectory()) {
    const names = inOrder(await glob("**/*", { cwd: argument }), String).map((name) => join(argument, name))
    const inputs = await inputsAt(names.filter(isData))
    return { argument, folder: await realpath(argument), inputs, others: names.filter((name) => !isData(name)) }
  }
  if (found || !isDynamicPattern(argument)) return { argument, inputs: [await inputAt(argument)] }
  const names = await glob(argument, { expandDirectories: false, absolute: argument.startsWith("/") })
  return { argument, inputs: await inputsAt(inOrder(names, String)) }
}

const listBucket = Effect.fnUntraced(function* (argument: string, options: StoreOptions) {
  const address = yield* bucketAt(argument, options)
  const { findObjects } = yield* Effect.promise(() => import("../s3/s3-inputs.ts"))
  const { folder, objects } = yield* findObjects(address)
  const all = inOrder(objects, ({ name }) => name)
  if (folder === undefined) return { argument, inputs: all }
  const visible = all.filter(({ name }) => !isHidden(name.slice(folder.length)))
  const others = visible.flatMap(({ name }) => (isData(name) ? [] : name))
  return { argument, folder, inputs: visible.filter(({ name }) => isData(name)), others }
})

export const nothingIn = ({ argument, folder }: Listing, besides = ""): LoadError =>
  usageError(
    `${printable(argument)} ${folder === undefined ? "matches no file" : "holds no data files"}. Check the path, or pass --allow-empty.${besides}`,
  )

/** What paths, folders, globs and s3:// addresses stand for. `-` is stdin. They can be read while the scope lasts. */
export const findInputs = Effect.fnUntraced(function* (
  args: ReadonlyArray<string>,
  options: ListingOptions,
): Effect.fn.Return<ReadonlyArray<Listing>, LoadError, Scope.Scope> {
  if (args.length === 0) return yield* Effect.fail(usageError("Name at least one file to load."))
  const listings: ReadonlyArray<Listing> = yield* Effect.forEach(new Set(args), (argument) =>
    isInBucket(argument) ? listBucket(argument, options) : attempt(() => listLocal(argument)),
  )
  const empty = listings.find(({ inputs }) => inputs.length === 0)
  if (empty && !options.allowEmpty) return yield* Effect.fail(nothingIn(empty))
  const inputs = listings.flatMap((listing) => listing.inputs)
  if (inputs.length > 1 && inputs.some(({ path }) => path === undefined))
    return yield* Effect.fail(
      usageError("A pipe is loaded all or nothing, so it cannot be loaded together with other inputs."),
    )
  return listings
})
