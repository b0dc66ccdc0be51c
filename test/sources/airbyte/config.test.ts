import { execFileSync, spawnSync } from "node:child_process"
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { beforeAll, describe, expect, it } from "vitest"
import { decodeCatalog } from "../../../infra/protocols/airbyte/catalog.ts"
import { decodeConfig } from "../../../infra/protocols/airbyte/config.ts"
import { serverOf } from "../../../infra/protocols/server-settings.ts"
import { firstRowAt } from "../../faults/servers.ts"
import { itOnServer, server } from "../../support/databases.ts"
import { startPostgres, unprivilegedUser } from "../../support/postgres-server.js"
import { configOf, dedup, stream } from "./harness.ts"

describe("a config", () => {
  it.each([
    [{ tunnel_method: { tunnel_method: "SSH_KEY_AUTH" } }, "tunnel_method is not supported"],
    [{ disable_type_dedupe: true }, "disable_type_dedupe is not supported"],
    [{ jdbc_url_params: "sslmode=verify-full" }, "jdbc_url_params is not supported"],
    [{ database: "shop" }, "host is missing"],
    [{ host: "127.0.0.1", port: 70_000 }, "wrong at port"],
    [{ host: "127.0.0.1", ssl_mode: { mode: "always" } }, "wrong at ssl_mode.mode"],
    [[], "wrong at its top level"],
  ])("of %j is refused: %s", (config, message) => expect(() => decodeConfig(config)).toThrow(message))

  it("may have those settings at their defaults, and ones that make no difference here", () => {
    const idle = { tunnel_method: { tunnel_method: "NO_TUNNEL" }, disable_type_dedupe: false, jdbc_url_params: "" }
    expect(decodeConfig({ ...idle, password: null, raw_data_schema: "x", drop_cascade: true })).toMatchObject(idle)
  })

  it("is refused without its password being repeated", () =>
    expect(() => decodeConfig({ host: "127.0.0.1", password: 8675309 })).toThrow(/^(?!.*8675309).*at password/))
})

it.each([
  [[stream("t", {}, { generation_id: 3, minimum_generation_id: 2 })], "minimum_generation_id 2 and generation_id 3"],
  [[stream("t", {}, dedup([]))], "no primary_key"],
  [[stream("t", { id: "integer" }, dedup(["id"], "at"))], `"at", which its json_schema does not declare`],
  [[stream("t", {}), stream("t", {})], `"t" comes twice`],
  [[{ name: "t" }], "wrong at streams.0.stream"],
])("a catalog is refused (%#): %j", (streams, message) => expect(() => decodeCatalog({ streams })).toThrow(message))

/** Whether the connection that a config leads to is encrypted. */
const connect = (config) =>
  Effect.succeed(serverOf(decodeConfig(config))).pipe(
    Effect.flatMap((address) => firstRowAt(address, "select ssl from pg_stat_ssl where pid = pg_backend_pid()")),
    Effect.match({ onSuccess: ([ssl]) => (ssl ? "encrypted" : "plain"), onFailure: () => "refused" }),
    Effect.runPromise,
  )

itOnServer.each([
  [{}, "plain"],
  [{ ssl_mode: { mode: "prefer" } }, "plain"],
  [{ ssl_mode: { mode: "require" } }, "refused"],
  [{ ssl: true }, "refused"],
])("on a server without SSL, %j is %s", async (settings, outcome) =>
  expect(await connect({ ...configOf(server.url), ...settings })).toBe(outcome),
)

describe.skipIf(!server || spawnSync("openssl", ["version"]).status !== 0)("on a server with SSL", () => {
  const pem = {}
  let url

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "loadledger-tls-"))
    const path = (name) => join(folder, name)
    const { uid = -1, gid = -1 } = unprivilegedUser()
    for (const name of ["localhost", "postgres"]) {
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${name}`
      const files = ["-keyout", path(`${name}.key`), "-out", path(`${name}.crt`)]
      execFileSync("openssl", [...request.split(" "), ...files], { stdio: "ignore" })
      for (const file of [`${name}.key`, `${name}.crt`]) pem[file] = readFileSync(path(file), "utf8")
    }
    writeFileSync(path("hba"), "host postgres all all scram-sha-256\nhostssl template1 all all cert\n")
    for (const name of ["", "localhost.key"]) chownSync(path(name), uid, gid)
    const settings = {
      ssl: "on",
      ssl_cert_file: path("localhost.crt"),
      ssl_key_file: path("localhost.key"),
      ssl_ca_file: path("postgres.crt"),
      hba_file: path("hba"),
    }
    const secure = await startPostgres({ settings })
    url = secure.url
    return () => {
      secure.stop()
      rmSync(folder, { recursive: true })
    }
  })

  it.each([
    ["disable", "127.0.0.1", "", "plain"],
    ["allow", "127.0.0.1", "", "plain"],
    ["prefer", "127.0.0.1", "", "encrypted"],
    ["require", "127.0.0.1", "", "encrypted"],
    ["verify-ca", "127.0.0.1", "localhost.crt", "encrypted"],
    ["verify-ca", "127.0.0.1", "postgres.crt", "refused"],
    ["verify-full", "127.0.0.1", "localhost.crt", "refused"],
    ["verify-full", "localhost", "localhost.crt", "encrypted"],
  ])("%s to %s with the authority %j is %s", async (mode, host, authority, outcome) =>
    expect(await connect({ ...configOf(url), host, ssl_mode: { mode, ca_certificate: pem[authority] } })).toBe(outcome),
  )

  it("allow encrypts where the server insists, and shows the client's certificate", async () => {
    const config = { ...configOf(url), database: "template1" }
    const certificate = { client_certificate: pem["postgres.crt"], client_key: pem["postgres.key"] }
    expect(await connect({ ...config, ssl_mode: { mode: "allow" } })).toBe("refused")
    expect(await connect({ ...config, ssl_mode: { mode: "allow", ...certificate } })).toBe("encrypted")
  })
})
