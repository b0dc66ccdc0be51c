import { once } from "node:events"
import { createServer, request } from "node:http"
import { buffer } from "node:stream/consumers"
import { onTestFinished } from "vitest"

const operationOf = ({ method, url }) => {
  const query = new URL(url, "http://proxy").searchParams
  if (query.has("uploads")) return method === "POST" ? "begin" : "list"
  if (query.has("uploadId")) return { PUT: "send", POST: "complete", DELETE: "abort" }[method]
  return method.toLowerCase()
}

const refuse = (reply, status, code) =>
  reply.writeHead(status).end(`<Error><Code>${code}</Code><Message>${code} from the proxy</Message></Error>`)

/**
 * A loopback proxy in front of the test S3 server. `decide` gets each request's operation (begin, send, complete,
 * abort, list, head, get or delete), how many of those came before, and the request. It may take its time, and may
 * give a reply of its own as `{ status, headers, body }`, or name a fault:
 *
 * - `throttle`, `error` and `drop` keep the request from the server, and answer 503, 500 or nothing.
 * - `lose` lets the server carry it out, and drops the connection in place of the reply. `cut` drops it halfway.
 */
export const s3ProxyTo = async (endpoint, decide) => {
  const seen = {}
  const serve = async (incoming, reply) => {
    const body = await buffer(incoming)
    const operation = operationOf(incoming)
    seen[operation] = (seen[operation] ?? 0) + 1
    const { method, headers, url } = incoming
    const query = Object.fromEntries(new URL(url, "http://proxy").searchParams)
    const fault = await decide(operation, seen[operation] - 1, { headers, query, body })
    if (fault?.status) return reply.writeHead(fault.status, fault.headers).end(fault.body)
    if (fault === "throttle") return refuse(reply, 503, "SlowDown")
    if (fault === "error") return refuse(reply, 500, "InternalError")
    if (fault === "drop") return reply.destroy()
    const [answer] = await once(request(endpoint + url, { method, headers, agent: false }).end(body), "response")
    const text = await buffer(answer)
    if (fault === "lose") return reply.destroy()
    reply.writeHead(answer.statusCode, answer.headers)
    if (fault === "cut") reply.write(text.subarray(0, text.length / 2), () => reply.destroy())
    else reply.end(text)
  }
  const listener = createServer((incoming, reply) => void serve(incoming, reply).catch(() => reply.destroy()))
  await once(listener.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => listener.close().closeAllConnections())
  return { endpoint: `http://127.0.0.1:${listener.address().port}`, seen }
}
