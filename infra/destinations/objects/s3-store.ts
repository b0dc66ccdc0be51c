import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  DeleteObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  paginateListObjectsV2,
  UploadPartCommand,
} from "@aws-sdk/client-s3"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { printable, quoted } from "../../../domain/text.ts"
import { dataError, type LoadError } from "../../load-error.ts"
import type { ObjectStore, PartLimits, StoreCall, StoreOptions } from "./object-store.ts"
import { openClient } from "./s3-client.ts"
import { nameOf, s3Error, statusOf } from "./s3-errors.ts"

const limits: PartLimits = { minBytes: 5 * 2 ** 20, maxBytes: 5 * 2 ** 30, count: 10_000 }

const isGone = ({ cause }: LoadError): boolean => statusOf(cause) === 404 && nameOf(cause) !== "NoSuchBucket"

const unlessGone = <A>(call: StoreCall<A>): StoreCall<A | undefined> =>
  Effect.catchIf(call, isGone, () => Effect.undefined)

/** Opens a prefix, which is empty or ends in a slash, and checks that the bucket is there and lets us in. */
export const openS3Store = Effect.fnUntraced(function* (
  Bucket: string,
  prefix: string,
  options: StoreOptions,
): Effect.fn.Return<ObjectStore, LoadError, Scope.Scope> {
  const client = yield* openClient(options)
  const where = `the bucket ${quoted(Bucket)}${options.endpoint ? ` at ${printable(options.endpoint)}` : ""}`
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket, Key: prefix + key })
  const call = <A>(request: (options: { abortSignal: AbortSignal }) => Promise<A>): StoreCall<A> =>
    Effect.tryPromise({ try: (abortSignal) => request({ abortSignal }), catch: (error) => s3Error(error, where) })
  const required = (what: string, value: string | undefined): StoreCall<string> =>
    value ? Effect.succeed(value) : Effect.fail(dataError(`A reply from ${where} has no ${what}. Is it an S3 server?`))

  const uploadsOf = (key: string): StoreCall<ReadonlyArray<string>> =>
    Effect.map(
      call((signal) => client.send(new ListMultipartUploadsCommand({ Bucket, Prefix: prefix + key }), signal)),
      ({ Uploads = [] }) => Uploads.flatMap(({ Key, UploadId }) => (Key === prefix + key && UploadId ? UploadId : [])),
    )

  const sizeOf: ObjectStore["sizeOf"] = (key) =>
    Effect.map(
      unlessGone(call((signal) => client.send(new HeadObjectCommand(at(key)), signal))),
      (head) => head?.ContentLength,
    )

  const objectsAfter = (start: string): StoreCall<ReadonlyArray<string | undefined>> =>
    call(async (signal) => {
      const keys: Array<string | undefined> = []
      const request = { Bucket, Prefix: prefix, Delimiter: "/", StartAfter: prefix + start }
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, request, signal))
        for (const { Key } of Contents) keys.push(Key)
      return keys
    })

  const uploadsAfter = (start: string): StoreCall<ReadonlyArray<string | undefined>> =>
    call(async (signal) => {
      const keys: Array<string | undefined> = []
      for (let markers = {}, more = true; more; ) {
        const page = await client.send(new ListMultipartUploadsCommand({ Bucket, Prefix: prefix, ...markers }), signal)
        for (const { Key = "" } of page.Uploads ?? []) if (Key > prefix + start) keys.push(Key)
        markers = { KeyMarker: page.NextKeyMarker, UploadIdMarker: page.NextUploadIdMarker }
        more = page.IsTruncated === true
      }
      return keys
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
        const part = { ...at(key), UploadId: id, PartNumber: number, Body: Buffer.concat(chunks) }
        return client.send(new UploadPartCommand(part), signal)
      }).pipe(
        Effect.flatMap(({ ETag }) => required("ETag", ETag)),
        Effect.map((tag) => ({ number, tag })),
      ),
    complete: ({ key, id }, parts, bytes) =>
      call((signal) => {
        const Parts = parts.map(({ number, tag }) => ({ PartNumber: number, ETag: tag }))
        const whole = { ...at(key), UploadId: id, MultipartUpload: { Parts } }
        return client.send(new CompleteMultipartUploadCommand(whole), signal)
      }).pipe(
        Effect.asVoid,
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
    // Uploads first, or one that is completed in between would be in neither list.
    keysAfter: (start) =>
      Effect.map(Effect.all([uploadsAfter(start), objectsAfter(start)]), (lists) =>
        [...new Set(lists.flat())].flatMap((key) => key?.slice(prefix.length) ?? []),
      ),
    hasUpload: (key) => Effect.map(uploadsOf(key), (ids) => ids.length > 0),
  }
})
