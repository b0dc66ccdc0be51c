import { text } from "node:stream/consumers"
import * as Effect from "effect/Effect"
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest"
import { findObjects } from "../../../infra/storage/s3/s3-inputs.ts"
import { openObjectStore } from "../../../src/destinations.ts"
import { s3ProxyTo } from "../../support/s3-proxy.ts"
import { awsEnvironment } from "../../support/s3-server.js"

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined)
  for (const [name, value] of Object.entries(awsEnvironment)) vi.stubEnv(name, value)
  onTestFinished(() => vi.unstubAllEnvs())
})

const tag = (name, ...inside) => `<${name}>${inside.join("")}</${name}>`
const ok = (body, headers) => ({ status: 200, body, headers })
const error = (code) => tag("Error", tag("Code", code), tag("Message", code))
const object = (key) => tag("Contents", tag("Key", key), tag("Size", 2), tag("ETag", "e"))
const upload = (key) => tag("Upload", tag("Key", key), tag("UploadId", `id of ${key}`))
const objectList = (...inside) => ok(tag("ListBucketResult", ...inside))
const uploadList = (...inside) => ok(tag("ListMultipartUploadsResult", ...inside))
const truncated = tag("IsTruncated", true)

/** The replies of a bucket whose every object is "1\n", and whose listings are empty. */
const usual = (what, query) => {
  if (what === "head") return ok("", { "content-length": 2, etag: "e" })
  if (what === "list") return uploadList()
  if (what !== "get") return { status: 204 }
  return query["list-type"] ? objectList() : { status: 206, body: "1\n", headers: { etag: "e" } }
}

/** A bucket with no server behind it. `answer` gives the replies that are not the usual ones. */
const standIn = async (answer, bucket = "bucket") => {
  const { endpoint, seen } = await s3ProxyTo(
    undefined,
    (what, earlier, request) => answer(what, earlier, request) || usual(what, request.query),
  )
  const run = (opening, use) => Effect.runPromise(Effect.scoped(Effect.flatMap(opening, use)))
  return {
    seen,
    withStore: (use) => run(openObjectStore(`s3://${bucket}/lake`, { endpoint }), use),
    read: (key) =>
      run(findObjects({ bucket, key, options: { endpoint } }), ({ objects }) =>
        Effect.promise(() => Promise.all(objects.map(async (one) => `${one.name} ${await text(one.bytes())}`))),
      ),
  }
}

const complete = (store) => store.complete({ key: "a", id: "1" }, [{ number: 1, tag: "e" }], 99)

describe("a reply with status 200", () => {
  const calls = {
    "beginning an upload": ["begin", (store) => store.begin("a", "text/csv")],
    "completing an upload": ["complete", complete],
    "aborting an upload": ["abort", (store) => store.abort("a", "1")],
    "listing uploads": ["list", (store) => store.hasUpload("a")],
    "listing objects": ["get", (store) => store.keysAfter("")],
    "removing an object": ["delete", (store) => store.remove("a")],
  }
  const bodies = [
    `${error("InternalError")}\n`,
    `<?xml version="1.0"?>\n \n${error("InternalError")}${" ".repeat(40)}`,
    "<html><body>Back soon</body></html>",
    "<ListBucketResult><Name>bucket</Name>",
    "OK",
  ]

  it.for(Object.keys(calls))("is worth another try at %s if it holds no whole result", async (call) => {
    const [operation, use] = calls[call]
    const needsResult = !["abort", "delete"].includes(operation)
    for (const body of [...bodies, ...(needsResult ? ["", " \n"] : [])]) {
      const onOpening = operation === "list" ? 1 : 0
      const { withStore } = await standIn((what, earlier) => what === operation && earlier >= onOpening && ok(body))
      await expect(withStore(use), body).rejects.toMatchObject({ kind: "unavailable" })
    }
  })

  it("completes an upload with an ETag, and without one only if the object has the right size", async () => {
    const completing = async (inside, size) => {
      const replies = {
        complete: ok(`<?xml version="1.0"?>\n  ${tag("CompleteMultipartUploadResult", inside)}\n`),
        head: ok("", { "content-length": size }),
      }
      return (await standIn((what) => replies[what])).withStore((store) => Effect.isSuccess(complete(store)))
    }
    expect([await completing(tag("ETag", "e"), 2), await completing("", 99), await completing("", 2)]).toEqual([
      true,
      true,
      false,
    ])
  })

  it("that holds an error does not end a listing of inputs", async () => {
    const pages = [
      objectList(object("in/a"), truncated, tag("NextContinuationToken", "b")),
      ok(`${error("InternalError")}\n`),
    ]
    const { read } = await standIn((_, n, { query }) => {
      if (!query["list-type"]) return undefined
      return query["continuation-token"] ? (pages[n] ?? objectList(object("in/b"))) : pages[0]
    })
    expect(await read("in/")).toEqual(["s3://bucket/in/a 1\n", "s3://bucket/in/b 1\n"])
  })

  it("is not taken for an input's bytes just because it is as long", async () => {
    const { read } = await standIn((what, earlier) => what === "get" && earlier === 0 && ok("no"))
    expect(await read("a")).toEqual(["s3://bucket/a 1\n"])
  })
})

it.for([
  ["does not say where it goes on", ""],
  ["goes on where it was", tag("NextContinuationToken", "x") + tag("NextKeyMarker", "x")],
])("a listing that is cut short and %s is an error", async ([, marker]) => {
  const objects = await standIn((what) => what === "get" && objectList(object("in/a"), truncated, marker))
  await expect(objects.read("in/")).rejects.toThrow("cut short")
  const uploads = await standIn((what) => what === "list" && uploadList(truncated, marker))
  await expect(uploads.withStore((store) => store.hasUpload("a"))).rejects.toThrow("cut short")
})

describe.for([20, -20])("a server whose clock is off by %i minutes", (minutes) => {
  const skewed = (isWelcome) =>
    standIn((what, _, { headers, query }) => {
      const now = new Date(Date.now() + minutes * 60_000)
      const signed = Date.parse(headers["x-amz-date"].replace(/(....)(..)(..)T(..)(..)/, "$1-$2-$3T$4:$5:"))
      const isLate = Math.abs(now - signed) > 15 * 60_000
      const refusal = { status: 403, body: error(isLate ? "RequestTimeTooSkewed" : "AccessDenied") }
      const reply = isLate || !isWelcome(query) ? refusal : usual(what, query)
      return { ...reply, headers: { ...reply.headers, date: now.toUTCString() } }
    })

  it("can be written to", async () => {
    const { withStore } = await skewed(() => true)
    expect(await withStore((store) => store.sizeOf("a"))).toBe(2)
  })

  it("gives an input to someone who may not list the bucket", async () => {
    const { read } = await skewed((query) => !query["list-type"])
    expect(await read("a")).toEqual(["s3://bucket/a 1\n"])
  })

  it("is asked twice and no more if the credentials are wrong as well", async () => {
    const { withStore, seen } = await skewed(() => false)
    await expect(withStore(() => Effect.void)).rejects.toMatchObject({ kind: "usage" })
    expect(seen).toEqual({ head: 2 })
  })
})

it("finds an upload on a server that lists uploads only by their whole key", async () => {
  const { withStore } = await standIn(
    (what, _, { query }) => what === "list" && query.prefix === "lake/a" && uploadList(upload("lake/a")),
  )
  expect(await withStore((store) => store.hasUpload("a"))).toBe(true)
})

describe("a directory bucket", () => {
  const name = "lake--usw2-az1--x-s3"
  const keys = ["lake/c1", "lake/a1", "other/b1", "lake/b2", "lake/b1"]
  const session = ["AccessKeyId", "SecretAccessKey", "SessionToken"].map((field) => tag(field, "throwaway"))

  /** It lists one key a page, in no order, and refuses what Amazon's reference says that it does not support. */
  const directoryBucket = async () => {
    const aborted = []
    const bucket = await standIn((what, _, { query, headers }) => {
      if ("session" in query)
        return ok(tag("CreateSessionResult", tag("Credentials", ...session, tag("Expiration", "2999-01-01T00:00:00Z"))))
      const { prefix = "", "start-after": start, "upload-id-marker": id } = query
      if (/[^/]$/.test(prefix) || start || id || headers["content-md5"])
        return { status: 400, body: error("InvalidRequest") }
      if (what === "send") return ok("", { etag: "e" })
      if (what === "abort") aborted.push(query.uploadId)
      const at = Number(query["key-marker"] ?? query["continuation-token"] ?? 0)
      const [key, next] = keys.filter((one) => one.startsWith(prefix)).slice(at)
      const more = (marker) => (next ? truncated + tag(marker, at + 1) : "")
      if (what === "list") return uploadList(upload(`${key}.open`), more("NextKeyMarker"))
      return query["list-type"] && objectList(object(key), more("NextContinuationToken"))
    }, name)
    return { ...bucket, aborted }
  }

  it("has an upload on its last page aborted, and no other", async () => {
    const { withStore, aborted } = await directoryBucket()
    await withStore((store) => store.abort("b1.open"))
    expect(aborted).toEqual(["id of lake/b1.open"])
  })

  it("gives the objects and uploads that sort after a key", async () => {
    const { withStore } = await directoryBucket()
    const found = await withStore((store) => store.keysAfter("b2"))
    expect(found.toSorted()).toEqual(["b2.open", "c1", "c1.open"])
  })

  it("takes a part", async () => {
    const { withStore } = await directoryBucket()
    const part = { number: 1, offset: 0, chunks: [Buffer.from("1\n")] }
    expect(await withStore((store) => store.send({ key: "a", id: "1" }, part))).toEqual({ number: 1, tag: "e" })
  })

  it("gives the inputs whose keys begin alike", async () => {
    const { read } = await directoryBucket()
    expect(await read("lake/b*")).toEqual([`s3://${name}/lake/b2 1\n`, `s3://${name}/lake/b1 1\n`])
  })
})
