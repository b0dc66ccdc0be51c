import { type _Object, ListMultipartUploadsCommand, ListObjectsV2Command, type S3Client } from "@aws-sdk/client-s3"
import { isDirectoryBucket } from "./s3-client.ts"
import { NoResult } from "./s3-replies.ts"

/** The keys of a bucket that begin with `Prefix`. */
export interface Keys {
  readonly Bucket: string
  readonly Prefix: string
}

interface Sending {
  readonly abortSignal: AbortSignal
}

interface Page<Entry, Markers> {
  readonly entries: ReadonlyArray<Entry>
  /** Where the listing goes on, unless this page is its last. */
  readonly next: Markers | undefined
}

/** A listing that cannot be read to its end must not pass for a whole one, nor be read forever. */
const everyPage = async <Entry, Markers extends object>(
  pageAt: (markers?: Markers) => Promise<Page<Entry, Markers>>,
): Promise<ReadonlyArray<Entry>> => {
  const pages = [await pageAt()]
  const visited = new Set<string>()
  for (let next = pages[0]?.next; next; next = pages.at(-1)?.next) {
    if (!Object.values(next).some(Boolean) || visited.has(JSON.stringify(next)))
      throw new NoResult("a listing is cut short, and does not say where it goes on")
    visited.add(JSON.stringify(next))
    pages.push(await pageAt(next))
  }
  return pages.flatMap(({ entries }) => entries)
}

/**
 * A directory bucket lists only whole folders. The others are asked for the prefix itself, since MinIO lists an upload
 * only under its whole key.
 */
const askedFor = ({ Bucket, Prefix }: Keys): Keys => ({
  Bucket,
  Prefix: isDirectoryBucket(Bucket) ? Prefix.slice(0, Prefix.lastIndexOf("/") + 1) : Prefix,
})

/** The objects, in no order. With `after`, only those that sort after that key and are in no deeper folder. */
export const listObjects = async (
  client: S3Client,
  { after, ...keys }: Keys & { readonly after?: string },
  sending: Sending,
): Promise<ReadonlyArray<_Object>> => {
  const StartAfter = isDirectoryBucket(keys.Bucket) ? undefined : after
  const request = { ...askedFor(keys), ...(after !== undefined && { Delimiter: "/", StartAfter }) }
  return everyPage(async (markers?: { ContinuationToken: string | undefined }) => {
    const page = await client.send(new ListObjectsV2Command({ ...request, ...markers }), sending)
    const { Contents = [], IsTruncated, NextContinuationToken: ContinuationToken } = page
    return {
      entries: Contents.filter(({ Key = "" }) => Key.startsWith(keys.Prefix) && Key > (after ?? "")),
      next: IsTruncated || ContinuationToken ? { ContinuationToken } : undefined,
    }
  })
}

/** The open uploads, in no order. */
export const listUploads = (
  client: S3Client,
  keys: Keys,
  sending: Sending,
): Promise<ReadonlyArray<{ readonly Key: string; readonly UploadId: string }>> =>
  everyPage(async (markers?: { KeyMarker: string | undefined; UploadIdMarker: string | undefined }) => {
    const page = await client.send(new ListMultipartUploadsCommand({ ...askedFor(keys), ...markers }), sending)
    const { Uploads = [], IsTruncated, NextKeyMarker: KeyMarker, NextUploadIdMarker: UploadIdMarker } = page
    return {
      entries: Uploads.flatMap(({ Key, UploadId }) =>
        Key?.startsWith(keys.Prefix) && UploadId ? { Key, UploadId } : [],
      ),
      next: IsTruncated ? { KeyMarker, UploadIdMarker } : undefined,
    }
  })
