import { createHash, getFips } from "node:crypto"
import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  UploadPartCommand,
} from "@aws-sdk/client-s3"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { dataError, type LoadError } from "../../../domain/load-error.ts"
import type { ObjectStore, PartLimits, StoreCall, StoreOptions } from "../object-store.ts"
import { isDirectoryBucket, openClient } from "./s3-client.ts"
import { bucketInWords, nameOf, s3Error, statusOf } from "./s3-errors.ts"
import { listObjects, listUploads } from "./s3-listings.ts"
import { NoResult } from "./s3-replies.ts"

const limits: PartLimits = { minBytes: 5 * 2 ** 20, maxBytes: 5 * 2 ** 30, count: 10_000 }

const isGone = ({ cause }: LoadError): boolean => statusOf(cause) === 404 && nameOf(cause) !== "NoSuchBucket"

const unlessGone = <A>(call: StoreCall<A>): StoreCall<A | undefined> =>
  Effect.catchIf(call, isGone, () => Effect.undefined)

/** A bucket with Object Lock refuses a part without this. A directory bucket does not take it, and FIPS forbids it. */
const md5Of = (bucket: string, body: Buffer): string | undefined =>
  isDirectoryBucket(bucket) || getFips() ? undefined : createHash("md5").update(body).digest("base64")

/** Opens a prefix, which is empty or ends in a slash, and checks that the bucket is there and lets us in. */
export const openS3Store = Effect.fnUntraced(function* (
  Bucket: string,
  prefix: string,
  options: StoreOptions,
): Effect.fn.Return<ObjectStore, LoadError, Scope.Scope> {
  const client = yield* openClient(options)
  const where = bucketInWords(Bucket, options)
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket, Key: prefix + key })
  const call = <A>(request: (options: { abortSignal: AbortSignal }) => Promise<A>): StoreCall<A> =>
    Effect.tryPromise({ try: (abortSignal) => request({ abortSignal }), catch: (error) => s3Error(error, where) })
  const required = (what: string, value: string | undefined): StoreCall<string> =>
    value ? Effect.succeed(value) : Effect.fail(dataError(`A reply from ${where} has no ${what}. Is it an S3 server?`))

  const uploadsOf = (key: string): StoreCall<ReadonlyArray<string>> =>
    Effect.map(
      call((signal) => listUploads(client, { Bucket, Prefix: prefix + key }, signal)),
      (uploads) => uploads.flatMap(({ Key, UploadId }) => (Key === prefix + key ? UploadId : [])),
    )

  const sizeOf: ObjectStore["sizeOf"] = (key) =>
    Effect.map(
      unlessGone(call((signal) => client.send(new HeadObjectCommand(at(key)), signal))),
      (head) => head?.ContentLength,
    )

  const keysAfter: ObjectStore["keysAfter"] = (start) =>
    call(async (signal) => {
      const [folder, after] = [{ Bucket, Prefix: prefix }, prefix + start]
      // Uploads first, or one that is completed in between would be in neither list.
      const uploads = (await listUploads(client, folder, signal)).filter(({ Key }) => Key > after)
      const objects = await listObjects(client, { ...folder, after }, signal)
      return [...new Set([...uploads, ...objects].flatMap(({ Key }) => Key?.slice(prefix.length) ?? []))]
    })

  // Clean-up lists uploads, so the right to do so is checked now, and not after a crash.
  yield* call((signal) => client.send(new HeadBucketCommand({ Bucket }), signal)).pipe(
    Effect.andThen(uploadsOf("loadledger")),
    Effect.retry({ schedule: Schedule.exponential(100), times: 4, while: ({ kind }) => kind === "unavailable" }),
  )

  return {
    location: `s3://${Bucket}/${prefix}`.slice(0, -1),
    options,
    limits,
    begin: (key, ContentType) =>
      call((signal) => client.send(new CreateMultipartUploadCommand({ ...at(key), ContentType }), signal)).pipe(
        Effect.flatMap(({ UploadId }) => required("upload id", UploadId)),
        Effect.map((id) => ({ key, id })),
      ),
    send: ({ key, id }, { number, chunks }) =>
      call((signal) => {
        const Body = Buffer.concat(chunks)
        const part = { ...at(key), UploadId: id, PartNumber: number, Body, ContentMD5: md5Of(Bucket, Body) }
        return client.send(new UploadPartCommand(part), signal)
      }).pipe(
        Effect.flatMap(({ ETag }) => required("ETag", ETag)),
        Effect.map((tag) => ({ number, tag })),
      ),
    complete: ({ key, id }, parts, bytes) =>
      call(async (signal) => {
        const Parts = parts.map(({ number, tag }) => ({ PartNumber: number, ETag: tag }))
        const whole = { ...at(key), UploadId: id, MultipartUpload: { Parts } }
        const { ETag } = await client.send(new CompleteMultipartUploadCommand(whole), signal)
        if (!ETag) throw new NoResult("its reply does not say that the object is complete")
      }).pipe(
        // The reply to this request or to an earlier one may have been lost. Nobody else writes the key.
        Effect.catch((error) =>
          Effect.flatMap(sizeOf(key), (size) => (size === bytes ? Effect.void : Effect.fail(error))),
        ),
      ),
    abort: Effect.fnUntraced(function* (key, uploadId) {
      for (const UploadId of new Set([...(uploadId ? [uploadId] : []), ...(yield* uploadsOf(key))]))
        yield* unlessGone(
          call((signal) => client.send(new AbortMultipartUploadCommand({ ...at(key), UploadId }), signal)),
        )
    }),
    remove: (key) => Effect.asVoid(unlessGone(call((signal) => client.send(new DeleteObjectCommand(at(key)), signal)))),
    sizeOf,
    keysAfter,
    hasUpload: (key) => Effect.map(uploadsOf(key), (ids) => ids.length > 0),
  }
})
