import { Readable } from "node:stream"
import { buffer } from "node:stream/consumers"
import type { S3Client } from "@aws-sdk/client-s3"
import * as Predicate from "effect/Predicate"

// S3 may send status 200 and only then fail, and so may a proxy. The SDK notices that only if the body's very last bytes
// are "</Error>". It takes anything else for a result without fields: a finished upload, or a listing with no keys.

interface Reply {
  readonly statusCode: number
  readonly headers: Readonly<Record<string, unknown>>
  body: unknown
}

const isReply = (value: unknown): value is Reply =>
  ["statusCode", "headers", "body"].every((field) => Predicate.hasProperty(value, field))

/** A reply that claims success and does not hold what was asked for. It is worth another try. */
export class NoResult extends Error {}

const firstElement = /^(?:\s|<[?!][^>]*>)*<([\w:.-]+)[^>]*?(\/?)>/

/** Servers differ in what they call a result's element, so only the end of its name is looked at. */
const isWholeResult = (text: string): boolean => {
  const [, name = "", isEmpty] = firstElement.exec(text) ?? []
  const isResult = /(Result|Response|Output)$/.test(name) && !name.includes("Error")
  return isResult && (isEmpty === "/" || text.includes(`</${name}>`))
}

const answeredWithoutBody = /^(Head|UploadPart|Delete|Abort)/

const checkDocument = async (reply: Reply, command: string): Promise<void> => {
  if (!(reply.body instanceof Readable)) return
  const bytes = await buffer(reply.body)
  reply.body = Readable.from([bytes])
  const text = bytes.toString()
  if (isWholeResult(text) || (answeredWithoutBody.test(command) && text.trim() === "")) return
  const [, code] = /<Code>([\w.]{1,80})<\/Code>/.exec(text) ?? []
  throw new NoResult(`its reply has status ${reply.statusCode}, but ${code ? `the error ${code}` : "no whole result"}`)
}

/** An object may hold any bytes, so only the headers tell it from an error page. */
const checkObject = ({ statusCode, headers, body }: Reply): void => {
  if (headers.etag || headers["content-range"]) return
  if (body instanceof Readable) body.destroy()
  throw new NoResult(`its reply has status ${statusCode}, but is not the object`)
}

/** Makes every request of this client fail whose reply has a status of success and no result. */
export const insistOnResults = (client: S3Client): void =>
  client.middlewareStack.add(
    (next, { commandName = "" }) =>
      async (request) => {
        const outcome = await next(request)
        const { response } = outcome
        if (!isReply(response) || response.statusCode >= 300) return outcome
        if (commandName === "GetObjectCommand") checkObject(response)
        else await checkDocument(response, commandName)
        return outcome
      },
    // The lowest priority is nearest to the wire, so this sees the reply before the SDK parses it.
    { name: "insistOnResults", step: "deserialize", priority: "low" },
  )
