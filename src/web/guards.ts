import { createHash, timingSafeEqual } from "node:crypto"
import { isIPv4 } from "node:net"
import type { MiddlewareHandler } from "hono"
import { errorBody } from "./failures.ts"

export const isLoopback = (host: string): boolean =>
  ["localhost", "::1", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."))

/** A web page can point a name of its own at 127.0.0.1, and then read from here. The Host header gives it away. */
export const loopbackOnly: MiddlewareHandler = async (context, next) =>
  isLoopback((context.req.header("host") ?? "").replace(/:\d+$/, ""))
    ? next()
    : context.json(errorBody("FOREIGN_HOST", "This server answers only to localhost and loopback addresses."), 403)

const digest = (text: string): Buffer => createHash("sha256").update(text).digest()

const secretIn = (authorization = ""): string => {
  const [, scheme = "", value = ""] = /^(\w+) +(.*)$/.exec(authorization) ?? []
  if (scheme.toLowerCase() === "basic")
    return Buffer.from(value, "base64")
      .toString()
      .replace(/^[^:]*:/, "")
  return scheme.toLowerCase() === "bearer" ? value : ""
}

/** A program sends the token as a bearer's. A browser asks for it as a password, which keeps it out of the address. */
export const tokenOnly =
  (token: string): MiddlewareHandler =>
  async (context, next) =>
    context.req.path === "/healthz" ||
    timingSafeEqual(digest(secretIn(context.req.header("authorization"))), digest(token))
      ? next()
      : context.json(
          errorBody("UNAUTHORIZED", "Send the token as a bearer token, or as the password of any user."),
          401,
          {
            "WWW-Authenticate": 'Basic realm="loadledger", charset="UTF-8"',
          },
        )

/**
 * A browser that has been given the token as a password sends it along with any page's form. But it names the page's
 * origin in every POST, and never adds a bearer token by itself. No page of ours writes, so no origin is let through.
 * Hono's `csrf` does not fit: it also refuses a program that leaves the Content-Type at its default.
 */
export const programsOnly: MiddlewareHandler = async (context, next) => {
  if (context.req.header("origin") !== undefined)
    return context.json(errorBody("FOREIGN_ORIGIN", "A web page cannot write. Make the call from a program."), 403)
  return /^bearer /i.test(context.req.header("authorization") ?? "")
    ? next()
    : context.json(
        errorBody("UNAUTHORIZED", "A password only reads. To write, send the token as a bearer token."),
        401,
        {
          "WWW-Authenticate": 'Bearer realm="loadledger"',
        },
      )
}

/** Refuses whatever is not a read. `advice` says how to write instead. */
export const readOnly =
  (advice: string): MiddlewareHandler =>
  async (context, next) =>
    ["GET", "HEAD"].includes(context.req.method)
      ? next()
      : context.json(errorBody("READ_ONLY", advice), 405, { Allow: "GET, HEAD" })
