import type { ConnectionOptions } from "node:tls"

export const sslModes = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const
export type SslMode = (typeof sslModes)[number]

/** The ways to connect, in the order to try them: with these TLS options, or `false` for without TLS. */
export type TlsWays = ReadonlyArray<ConnectionOptions | false>

/** How much a way protects: nothing, the traffic, the certificate's authority too, and the server's name too. */
export const strengthOf = (tls: ConnectionOptions | boolean | undefined): number => {
  if (typeof tls !== "object") return tls ? 3 : 0
  return tls.rejectUnauthorized === false ? 1 : tls.checkServerIdentity ? 2 : 3
}

/** What an `sslmode` means, for a URL and for a connector's config alike. `options` has the certificates and keys. */
export const tlsWaysOf = (mode: SslMode, options: ConnectionOptions): TlsWays => {
  const hasAuthority = options.ca !== undefined
  const encrypted: ConnectionOptions = {
    ...options,
    // As in libpq, an authority that is given is used in every mode.
    rejectUnauthorized: hasAuthority || mode.startsWith("verify"),
    // The public authorities sign for anyone, so a certificate of theirs proves nothing unless its name is checked too.
    ...(hasAuthority && mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  }
  switch (mode) {
    case "disable":
      return [false]
    case "allow":
      return [false, encrypted]
    case "prefer":
      return [encrypted, false]
    default:
      return [encrypted]
  }
}
