import { S3Client } from "@aws-sdk/client-s3"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { StoreOptions } from "../object-store.ts"
import { isRefusedForClock } from "./s3-errors.ts"
import { insistOnResults } from "./s3-replies.ts"

/** Amazon reserves these endings for directory buckets and their access points, and the SDK goes by them too. */
export const isDirectoryBucket = (bucket: string): boolean => /--xa?-s3$/.test(bucket)

/**
 * The SDK takes the server's time from every reply, but leaves it to its retries, which are off, to sign a request anew.
 * A refused request has done nothing, so it is safe to repeat. If it is refused again, the clock was not the reason.
 */
const followServerClock = (client: S3Client): void =>
  client.middlewareStack.add(
    (next) => (request) =>
      next(request).catch((error: unknown) => (isRefusedForClock(error) ? next(request) : Promise.reject(error))),
    { name: "followServerClock", step: "initialize" },
  )

const makeClient = ({ endpoint, region, pathStyle }: StoreOptions): S3Client => {
  const client = new S3Client({
    ...(endpoint && { endpoint }),
    ...(region && { region }),
    forcePathStyle: pathStyle ?? endpoint !== undefined,
    followRegionRedirects: true,
    // A hidden retry of a request that begins an upload would leave one open that nobody knows of.
    maxAttempts: 1,
    // Many other servers refuse the newer checksums, and the signature covers each part's hash already.
    requestChecksumCalculation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 120_000 },
  })
  followServerClock(client)
  insistOnResults(client)
  return client
}

const clientOf = (options: StoreOptions): Effect.Effect<S3Client, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => makeClient(options)),
    (client) => Effect.sync(() => client.destroy()),
  )

/** A client with the usual AWS settings. Where they name no region, Amazon redirects and other servers do not mind. */
export const openClient = Effect.fnUntraced(function* (
  options: StoreOptions,
): Effect.fn.Return<S3Client, never, Scope.Scope> {
  const client = yield* clientOf(options)
  const hasRegion = yield* Effect.isSuccess(Effect.tryPromise(() => client.config.region()))
  return hasRegion || options.region ? client : yield* clientOf({ ...options, region: "us-east-1" })
})
