import { Readable } from "node:stream"
import { GetObjectCommand, HeadObjectCommand, type S3Client } from "@aws-sdk/client-s3"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { type Blocks, blockBytes, changedWhileRead, type Input } from "../input/input.ts"
import { pooledBlock } from "../input/pooled-blocks.ts"
import { type BucketAddress, lengthOf, type StoreCall } from "../object-store.ts"
import { openClient } from "./s3-client.ts"
import { bucketInWords, s3Error, statusOf } from "./s3-errors.ts"
import { listObjects } from "./s3-listings.ts"

interface Listed {
  readonly Key?: string | undefined
  readonly Size?: number | undefined
  readonly ETag?: string | undefined
  readonly LastModified?: Date | undefined
}

interface Bucket {
  readonly Bucket: string
  readonly client: S3Client
  readonly signal: AbortSignal
  /** Makes a request, and again while it fails for a passing reason. */
  call<A>(request: (options: { abortSignal: AbortSignal }) => Promise<A>): StoreCall<A>
  /** The start of the object that was read last, which a load looks at several times in a row. */
  head?: { readonly key: string; readonly data: Buffer }
}

const maxRangeBytes = 4 * 2 ** 20

/** Returns how many bytes there were, even if they did not all fit. */
const copyInto = async (buffers: ReadonlyArray<Buffer>, chunks: AsyncIterable<Buffer>): Promise<number> => {
  let [index, filled, bytes] = [0, 0, 0]
  for await (const chunk of chunks) {
    bytes += chunk.length
    for (let at = 0, into = buffers[index]; into && at < chunk.length; into = buffers[index]) {
      const copied = chunk.copy(into, filled, at)
      at += copied
      filled += copied
      if (filled === into.length) [index, filled] = [index + 1, 0]
    }
  }
  return bytes
}

const inputOf = (bucket: Bucket, { Key = "", Size: size = 0, ETag, LastModified }: Listed): Input => {
  const { Bucket, client, signal } = bucket
  const name = `s3://${Bucket}/${Key}`

  /** Fills some buffers, one after another, with the object's bytes from an offset on. */
  const fill = async (offset: number, buffers: ReadonlyArray<Buffer>): Promise<void> => {
    const length = lengthOf(buffers)
    if (length === 0) return
    const getting = bucket.call(async (options) => {
      const range = { Bucket, Key, IfMatch: ETag, Range: `bytes=${offset}-${offset + length - 1}` }
      const { Body, ...reply } = await client.send(new GetObjectCommand(range), options)
      const copied = Body instanceof Readable ? await copyInto(buffers, Body) : 0
      // Not every server heeds If-Match.
      return (reply.ETag ?? ETag) === ETag && copied === length
    })
    const hasChanged = ({ cause }: LoadError): boolean => [404, 412, 416].includes(statusOf(cause))
    const isSame = Effect.catchIf(getting, hasChanged, () => Effect.succeed(false))
    if (!(await Effect.runPromise(isSame, { signal }))) throw changedWhileRead(name)
  }

  const read = async (offset: number, length: number): Promise<Buffer> => {
    const data = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, size - offset)))
    await fill(offset, [data])
    return data
  }

  /** The ranges grow, so that a look at an object's start fetches little. */
  const blocksAt = async (offset: number): Promise<ReadonlyArray<Buffer>> => {
    const blocks: Array<Buffer> = []
    for (let at = offset; at < Math.min(size, 2 * offset, offset + maxRangeBytes); at += blockBytes)
      blocks.push(pooledBlock(Math.min(blockBytes, size - at)))
    await fill(offset, blocks)
    return blocks
  }

  /** Ranges, and not one long reply, which a server would cut off while the database keeps the load waiting. */
  async function* bytes(): Blocks {
    const head = bucket.head?.key === Key ? bucket.head : { key: Key, data: await read(0, blockBytes) }
    bucket.head = head
    if (size > 0) yield head.data
    for (let offset = head.data.length, next = blocksAt(offset); offset < size; ) {
      const blocks = await next
      offset += lengthOf(blocks)
      next = blocksAt(offset)
      // Its failure is met when it is awaited, which may be later.
      next.catch(() => {})
      yield* blocks
    }
  }

  // A listing and a HEAD give the time with different precision.
  const modifiedMs = LastModified && Math.floor(LastModified.getTime() / 1000) * 1000
  return { name, path: name, sizeBytes: size, modifiedMs, version: ETag, bytes, read }
}

const objectAt = ({ Bucket, client, call }: Bucket, Key: string): StoreCall<Listed | undefined> =>
  call((options) => client.send(new HeadObjectCommand({ Bucket, Key }), options)).pipe(
    // Some servers answer for a folder as if it were an empty object.
    Effect.map(({ ContentLength: Size, ETag, LastModified }) => (Size ? { Key, Size, ETag, LastModified } : undefined)),
    Effect.catchIf(
      ({ cause }) => [403, 404].includes(statusOf(cause)),
      () => Effect.undefined,
    ),
  )

const objectsFrom = ({ Bucket, client, call }: Bucket, Prefix: string): StoreCall<ReadonlyArray<Listed>> =>
  Effect.map(
    call((options) => listObjects(client, { Bucket, Prefix }, options)),
    (objects) => objects.filter(({ Key }) => !Key?.endsWith("/")),
  )

/** What an address stands for: one object, the objects under a folder, or with a last `*` all whose keys begin so. */
export const findObjects = Effect.fnUntraced(function* (
  address: BucketAddress,
): Effect.fn.Return<{ folder?: string; objects: ReadonlyArray<Input> }, LoadError, Scope.Scope> {
  const { bucket: Bucket, key, options } = address
  const bucket: Bucket = {
    Bucket,
    client: yield* openClient(options),
    signal: yield* Effect.abortSignal,
    call: (request) =>
      Effect.retry(
        Effect.tryPromise({
          try: (abortSignal) => request({ abortSignal }),
          catch: (error) => s3Error(error, bucketInWords(Bucket, options)),
        }),
        { schedule: Schedule.exponential(100), times: 5, while: ({ kind }) => kind === "unavailable" },
      ),
  }
  const inputsOf = (objects: ReadonlyArray<Listed>): ReadonlyArray<Input> => objects.map((one) => inputOf(bucket, one))
  if (/\*./.test(key))
    return yield* Effect.fail(usageError(`In an s3:// address, only a last * is a wildcard: ${printable(key)}.`))
  if (key.endsWith("*")) return { objects: inputsOf(yield* objectsFrom(bucket, key.slice(0, -1))) }

  const prefix = key.replace(/(?<=[^/])$/, "/")
  const named = prefix === key ? undefined : yield* objectAt(bucket, key)
  if (named) return { objects: inputsOf([named]) }
  const listed = yield* objectsFrom(bucket, key)
  const empty = listed.filter(({ Key }) => Key === key)
  if (empty.length > 0) return { objects: inputsOf(empty) }
  const folder = `s3://${Bucket}/${prefix}`.slice(0, -1)
  return { folder, objects: inputsOf(listed.filter(({ Key }) => Key?.startsWith(prefix))) }
})
