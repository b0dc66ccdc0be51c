import { spawnSync } from "node:child_process"
import { once } from "node:events"
import { chmodSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import pg from "pg"
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest"
import { openServer } from "../../infra/database/connections/server.ts"
import { locate } from "../../infra/database/locate.ts"
import { singerLocation } from "../../infra/protocols/singer/server-settings.ts"
import { exitCodeOf } from "../../src/cli/execute.ts"
import { certificateFor, firstRowAt, openFolder, pgbouncer, poolerFor } from "../faults/servers.ts"
import { loadledger } from "../support/command-line.ts"
import { clientOn, scratchFolder, server, serverDatabase } from "../support/databases.ts"
import { freePort, startPostgres } from "../support/postgres-server.js"
import { proxyTo } from "../support/proxy.ts"

const psql = server && join(server.bin, "psql")

const whereAmI = `select concat_ws(' ', current_setting('cluster_name'), current_database(), nullif(current_user, 'postgres'),
  case when inet_client_addr() is null then 'socket' when ssl then 'tls' else 'plain' end, nullif(current_setting('my.note', true), ''))
  from pg_stat_ssl where pid = pg_backend_pid()`

const access = `
local all all trust
hostssl all only_tls all scram-sha-256
hostnossl all only_plain all scram-sha-256
hostssl all by_certificate all cert
host all trusted all trust
host all postgres,odd,spaced all scram-sha-256
`

/**
 * In the URLs and the variables of these tests, `{A}` is the server "a", which has TLS with a self-signed certificate
 * for db.test. `{B}` is the server "b", which has no TLS and is read-only. `{C}` is
 * the server "c", whose certificate is for its own name. Nothing listens at `{DEAD}`.
 */
describe.skipIf(!psql || !existsSync(psql))("a connection URL", () => {
  const endings = []
  const names = {}
  const fill = (text) => text.replace(/\{(\w+)\}/g, (_, name) => names[name])

  beforeAll(async () => {
    const later = (end) => endings.unshift(end)
    const [own, other, client] = ["db.test", "db.test", "by_certificate"].map((name) => certificateFor(name, later))
    const folder = openFolder(later)
    const file = (name, text, mode = 0o600) => {
      writeFileSync(join(folder, name), text, { mode })
      return join(folder, name)
    }
    chmodSync(folder, 0o777)
    const a = await startPostgres({
      settings: {
        cluster_name: "a",
        ssl: "on",
        ssl_cert_file: own.certificate,
        ssl_key_file: own.key,
        ssl_ca_file: client.certificate,
        ssl_max_protocol_version: "TLSv1.2",
        hba_file: file("hba", access, 0o644),
        unix_socket_directories: `${folder},/tmp`,
      },
    })
    later(a.stop)
    const b = await startPostgres({ settings: { cluster_name: "b", default_transaction_read_only: "on" } })
    later(b.stop)
    const local = certificateFor("localhost", later)
    const c = await startPostgres({
      settings: {
        cluster_name: "c",
        ssl: "on",
        ssl_cert_file: local.certificate,
        ssl_key_file: local.key,
        ssl_max_protocol_version: "TLSv1.2",
        hba_file: file("open-hba", "host all all 127.0.0.1/32 trust", 0o644),
      },
    })
    later(c.stop)
    const { password, port } = new URL(a.url)
    const admin = await new pg.Client(a.url).connect()
    for (const name of ["other", "a/b", "c/d", "c%2Fd", "e%2Ff", "other#too", "only#this"])
      await admin.query(`create database "${name}"`)
    for (const role of ["only_tls", "only_plain", "by_certificate", "trusted"])
      await admin.query(`create role ${role} login password '${password}'`)
    await admin.query("create role odd login password 'p@s:s?#%x+'")
    await admin.query("create role spaced login password 'two words'")
    await admin.end()
    mkdirSync(join(folder, "home/.postgresql"), { recursive: true })
    copyFileSync(own.certificate, join(folder, "home/.postgresql/root.crt"))
    Object.assign(names, {
      PW: password,
      ME: `postgres://postgres:${password}@`,
      PORT: port,
      A: `127.0.0.1:${port}`,
      B: new URL(b.url).host,
      C: `localhost:${new URL(c.url).port}`,
      C_CA: local.certificate,
      DEAD: `127.0.0.1:${await freePort()}`,
      FOLDER: folder,
      SOCKET: encodeURIComponent(folder),
      CA: own.certificate,
      WRONG_CA: other.certificate,
      CERT: client.certificate,
      KEY: client.key,
      PASSFILE: file("passwords", `#\n*:1:*:*:no\n127.0.0.1:${port}:*:odd:p@s\\:s?#%x+\n*:*:*:*:${password}\n`),
      OPEN_PASSFILE: file("open-passwords", `*:*:*:*:${password}\n`, 0o644),
      SERVICES: file(
        "services",
        `[wh]\ndbname=other\n\n[login]\n# Who.\nuser=only_tls\npassword=${password}\n[far]\nhost=127.0.0.1\nport=${port}\n`,
      ),
    })
  })
  afterAll(() => {
    for (const end of endings) end()
  })
  afterEach(() => vi.unstubAllEnvs())

  /** Sets these variables and no other that could name a database. */
  const environmentOf = (variables = "") => {
    const pairs = variables.split(" ").flatMap((pair) => (pair ? [fill(pair).split(/=(.*)/, 2)] : []))
    const env = { HOME: names.FOLDER, PGSERVICEFILE: names.SERVICES, ...Object.fromEntries(pairs) }
    for (const name of Object.keys(process.env).filter((one) => /^(PG|LOADLEDGER_DB|DATABASE_URL)/.test(one)))
      vi.stubEnv(name, undefined)
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
    return env
  }

  /** What the last connection logged. */
  const warnings = []
  const outcomeAt = (finding): Promise<string> =>
    Effect.sync(() => warnings.splice(0)).pipe(
      Effect.andThen(finding),
      Effect.flatMap((address) => firstRowAt(address, whereAmI)),
      Effect.match({
        onSuccess: ([where]) => where,
        onFailure: (error) => `exit ${exitCodeOf(error)}: ${error.message}`,
      }),
      Effect.provide(Logger.layer([Logger.make(({ message }) => warnings.push(String(message)))])),
      Effect.runPromise,
    )

  const ours = (db, variables) => {
    environmentOf(variables)
    return outcomeAt(Effect.map(locate(typeof db === "string" ? fill(db) || undefined : db), (found) => found.server))
  }

  const theirs = (url, variables) => {
    const options = { env: environmentOf(variables), encoding: "utf8" }
    const { status, stdout } = spawnSync(psql, ["-XAtw", "-c", whereAmI, fill(url)], options)
    return status === 0 ? stdout.trim() : "refused"
  }

  const modes = [
    ["disable", "a postgres plain"],
    ["allow", "a postgres plain"],
    ["prefer", "a postgres tls"],
    ["require", "a postgres tls"],
  ]

  it.for([
    ...modes.map(([mode, where]) => [`{ME}{A}/postgres?sslmode=${mode}`, "PGSSLMODE=verify-full", where]),
    ...modes.map(([mode, where]) => ["{ME}{A}/postgres", `PGSSLMODE=${mode}`, where]),
    ["{ME}{A}/postgres", "", "a postgres tls"],
    ["{ME}{B}/postgres", "", "b postgres plain"],
    ["{ME}{B}/postgres", "PGSSLMODE=prefer", "b postgres plain"],
    ["{ME}{A}/postgres?ssl=true", "", "a postgres tls"],
    ["{ME}{A}/postgres?sslmode=verify-ca&sslrootcert={CA}", "", "a postgres tls"],
    ["{ME}{A}/postgres?sslmode=require&sslrootcert={CA}", "", "a postgres tls"],
    ["{ME}{A}/postgres", "PGSSLMODE=verify-ca PGSSLROOTCERT={CA}", "a postgres tls"],
    ["{ME}{A}/postgres?sslmode=verify-ca", "HOME={FOLDER}/home", "a postgres tls"],
    ["{ME}{A}/postgres?sslmode=require", "PGSSLROOTCERT={FOLDER}/none", "a postgres tls"],
    ["{ME}{A}/postgres?channel_binding=require", "", "a postgres tls"],
    ["postgres://only_tls:{PW}@{A}/postgres?sslmode=allow", "", "a postgres only_tls tls"],
    ["postgres://only_plain:{PW}@{A}/postgres", "", "a postgres only_plain plain"],
    ["postgres://by_certificate@{A}/postgres?sslcert={CERT}&sslkey={KEY}", "", "a postgres by_certificate tls"],
    ["postgres://by_certificate@{A}/postgres", "PGSSLCERT={CERT} PGSSLKEY={KEY}", "a postgres by_certificate tls"],
    ["postgresql:///other?host=127.0.0.1&port={PORT}&user=postgres&password={PW}", "", "a other tls"],
    ["{ME}{B}/other?port={PORT}", "", "a other tls"],
    ["{ME}:{PORT}/other", "PGHOST=127.0.0.1", "a other tls"],
    ["{ME}{A}", "", "a postgres tls"],
    ["{ME}{A}?application_name=me", "PGDATABASE=other", "a other tls"],
    ["{ME}{A}/a%2Fb", "", "a a/b tls"],
    ["{ME}{A}/c/d", "", "a c/d tls"],
    ["{ME}{A}/c%252Fd", "", "a c%2Fd tls"],
    ["{ME}{A}/only#this", "", "a only#this tls"],
    ["{ME}{A}/other?dbname=other", "", "a other tls"],
    ["{ME}{A}/other?hostaddr=127.0.0.1", "", "a other tls"],
    ["{ME}localhost:{PORT}/other?hostaddr=127.0.0.1", "", "a other tls"],
    ["", "PGHOST=127.0.0.1 PGPORT={PORT} PGUSER=postgres PGPASSWORD={PW} PGDATABASE=other", "a other tls"],
    ["postgres://odd:p%40s%3As%3F%23%25x%2B@{A}/other", "", "a other odd tls"],
    ["postgres://odd:p%40s:s?#%25x+@{A}/other", "", "a other odd tls"],
    ["postgres://odd@{A}/other?password=p@s:s?#%25x+", "", "a other odd tls"],
    ["postgres://odd@{A}/other?passfile={PASSFILE}", "", "a other odd tls"],
    ["postgres://postgres@{A}/other", "PGPASSFILE={PASSFILE}", "a other tls"],
    ["postgres://{A}/other?service=login", "PGUSER=postgres", "a other only_tls tls"],
    ["{ME}{A}/postgres?service=wh", "", "a postgres tls"],
    ["{ME}{A}/other", "PGSERVICE=wh", "a other tls"],
    ["postgres://postgres@{SOCKET}:{PORT}/other?sslmode=verify-full", "", "a other socket"],
    ["postgres://postgres@/other?host={FOLDER}&port={PORT}", "", "a other socket"],
    ["{ME}{A}/other?options=-c%20my.note%3Dx+y&connect_timeout=0", "PGOPTIONS=-cmy.note=z", "a other tls x+y"],
    ["{ME}{A}/other?connect_timeout=3&keepalives_idle=5&gssencmode=disable", "PGOPTIONS=-cmy.note=z", "a other tls z"],
    ["{ME}{DEAD},{B},{A}/postgres", "", "b postgres plain"],
    ["{ME}{B},{A}/postgres?target_session_attrs=read-write", "", "a postgres tls"],
    ["{ME}{A},{B}/postgres", "PGTARGETSESSIONATTRS=read-only", "b postgres plain"],
    ["{ME}{A},{B}/postgres?target_session_attrs=prefer-standby", "", "a postgres tls"],
    [
      "{ME}/other?host=db.test,db.test&hostaddr=127.0.0.1,127.0.0.1&port={PORT}&sslmode=verify-full&sslrootcert={CA}",
      "",
      "a other tls",
    ],
  ])("%s with %j leads to %j, as for psql", async ([url, variables, where]) =>
    expect([await ours(url, variables), theirs(url, variables)]).toEqual([where, where]),
  )

  it.for([
    ["{ME}{A}/postgres?sslmode=verify-full&sslrootcert={CA}", "", /does not match/],
    ["{ME}{A}/postgres", "PGSSLMODE=verify-full PGSSLROOTCERT={CA}", /does not match/],
    ["{ME}{A}/postgres?sslmode=verify-full", "", /self-signed/],
    ["{ME}{A}/postgres?sslmode=verify-ca", "", /self-signed/],
    ["{ME}{A}/postgres?sslmode=verify-ca&sslrootcert={WRONG_CA}", "", /self-signed/],
    ["{ME}{A}/postgres?sslmode=require&sslrootcert={WRONG_CA}", "", /self-signed/],
    ["{ME}{A}/postgres?sslmode=verify-ca", "PGSSLROOTCERT={FOLDER}/none", /PGSSLROOTCERT/],
    ["{ME}{A}/postgres?sslmode=require&ssl_min_protocol_version=TLSv1.3", "", /protocol version/],
    ["{ME}{B}/postgres?sslmode=require", "", /does not support SSL/],
    ["{ME}{A}/postgres?sslmode=always", "", /sslmode must be one of/],
    ["{ME}{A},{B}/postgres?port=1,2,3", "", /port must have one/],
    ["{ME}{A}/postgres?port=x", "", /port must be a number/],
    ["{ME}{B},{A}/other", "", /"other" does not exist/],
    ["{ME}{A}/postgres?database=other", "", /database leads to the database "other"/],
    ["{ME}{A},{B}/postgres?target_session_attrs=standby", "", /target_session_attrs/],
    ["{ME}{B},{B}/postgres?channel_binding=require", "", /channel_binding/],
    ["{ME}{A}/postgres?require_auth=md5&sslmode=require", "", /require_auth/],
    ["postgres://only_plain:{PW}@{A}/postgres?sslmode=require", "", /pg_hba/],
    ["{ME}{A}/e%2Ff", "", /"e%2Ff" exists/],
    ["{ME}{A}/other%00x", "", /Percent-encode/],
    ["{ME}{A}?service=none", "", /service names a service that no/],
    ["postgres://only_tls:wrong@{A}/postgres", "", /password authentication failed/],
    ["postgres://only_plain:wrong@{A}/postgres", "", /password authentication failed/],
    ["postgres://postgres@{A}/postgres", "", /none was given/],
    ["postgres://postgres@{A}/postgres?passfile={OPEN_PASSFILE}", "", /chmod 600/],
  ])("%s with %j is refused, as by psql", async ([url, variables, words]) => {
    const outcome = await ours(url, variables)
    expect([outcome.slice(0, 6), theirs(url, variables)], outcome).toEqual(["exit 2", "refused"])
    expect(outcome).toMatch(words)
    expect(outcome).not.toContain(names.PW)
  })

  it.for([
    ["{ME}{A}/postgres?dbname=other", "", /dbname .* "other".* "postgres"/],
    ["{ME}{A}?dbname=other", "", /dbname .* "other".* "postgres"/],
    ["{ME}{A}?service=wh", "", /service .* "other".* "postgres"/],
    ["{ME}{A}", "PGSERVICE=wh", /PGSERVICE .* "other".* "postgres"/],
    ["{ME}/other?service=far", "", /service leads to the host "127.0.0.1".* "localhost"/],
    ["{ME}127.0.0.1/other?service=far", "", /service leads to the port/],
    ["{ME}127.0.0.2:{PORT}/other?hostaddr=127.0.0.1", "", /hostaddr .* "127.0.0.1".* "127.0.0.2"/],
    ["{ME}127.0.0.2:{PORT}/other", "PGHOSTADDR=127.0.0.1", /PGHOSTADDR/],
  ])("%s with %j is refused by name, since pg and psql go to different places", async ([url, variables, words]) => {
    const outcome = await ours(url, variables)
    expect([outcome.slice(0, 6), theirs(url, variables)], outcome).toEqual(["exit 2", "a other tls"])
    expect(outcome).toMatch(words)
  })

  it.for([
    ["{ME}{A}/other?sslmode=no-verify", "PGSSLROOTCERT={WRONG_CA}", "a other tls"],
    ["{ME}{A}/other", "PGSSLMODE=no-verify", "a other tls"],
    ["{ME}{A}/other?ssl=no-verify", "", "a other tls"],
    ["{ME}{A}/other?ssl=0", "", "a other plain"],
    ["{ME}{A}/other?uselibpqcompat=true&sslmode=require", "", "a other tls"],
    ["{ME}{A}/other?schema=public&pgbouncer=true&statement_timeout=9000&", "", "a other tls"],
    ["{ME}{A}/other?options=-c+my.note%3Dx", "", "a other tls x"],
    ["{ME}{A}/other?sslmode=disable#note", "", "a other plain"],
    ["{ME}{A}/other\n", "", "a other tls"],
    ["{ME}{A}/other", "PGSERVICE=none", "a other tls"],
    ["{ME}{A}?application_name=me@home", "", "a postgres tls"],
    ["postgres://odd:p@s:s%3F%23%25x+@{A}/other", "", "a other odd tls"],
    ["postgres://odd@{A}/other?password=p@s:s?%23%x+", "", "a other odd tls"],
    ["POSTGRES://postgres:{PW}@{A}/other", "", "a other tls"],
  ])("%j with %j, which works with pg though not with psql, leads to %j", async ([url, variables, where]) =>
    expect(await ours(url, variables)).toBe(where),
  )

  const verified = "{ME}{C}/postgres?sslrootcert={C_CA}"

  it.for([
    ["{ME}{B}/postgres?channel_binding=require", "", "b postgres plain", "channel_binding"],
    ["postgres://trusted@{A}/other?channel_binding=require", "", "a other trusted plain", "channel_binding"],
    ["{ME}{A}/other?require_auth=md5", "", "a other plain", "require_auth"],
    ["{ME}{B}/postgres?target_session_attrs=read-write", "", "b postgres plain", "target_session_attrs"],
    ["{ME}{B}/postgres", "PGREQUIRESSL=1", "b postgres plain", "PGREQUIRESSL"],
    ["{ME}{A}/other?gssencmode=require", "", "a other plain", "gssencmode"],
    ["{ME}{A}/other?sslcertmode=require", "", "a other plain", "sslcertmode"],
    ["{ME}{A}/other?replication=database", "", "a other plain", "replication"],
    ["postgres://postgres@{SOCKET}:{PORT}/other?requirepeer=x", "", "a other socket", "requirepeer"],
    ["{ME}{A}/other", "PGSSLMODE=always", "a other plain", "PGSSLMODE"],
    [`${verified}&sslmode=verify_full`, "", "c postgres tls", "sslmode"],
    [`${verified}&ssl_min_protocol_version=TLSv1.3`, "", "c postgres tls", "ssl_min_protocol_version"],
    [`${verified}&ssl_max_protocol_version=TLSv9`, "", "c postgres tls", "ssl_max_protocol_version"],
    [`${verified}&sslcrl={FOLDER}/none`, "", "c postgres tls", "sslcrl"],
    [verified, "PGSSLCRLDIR={CA}", "c postgres tls", "PGSSLCRLDIR"],
    ["{ME}{A}/other?sslmode=require&uselibpqcompat=true", "PGSSLROOTCERT={WRONG_CA}", "a other tls", "PGSSLROOTCERT"],
    ["{ME}{C}/postgres?sslmode=require&uselibpqcompat=true", "HOME={FOLDER}/home", "c postgres tls", "root.crt"],
    ["postgres://postgres@{A}/other?passfile={FOLDER}/none", "PGPASSFILE={PASSFILE}", "a other plain", "passfile"],
    ["postgres://spaced@{A}/other?password=two+words", "", "a other spaced plain", "password"],
    ["{ME}{A}/other#x", "", "a other plain", "#"],
    ["{ME}{A}/other?sslmode=require", "", "a other tls", "not verified, which sslmode"],
    ["{ME}{A}/other?sslmode=verify-ca&sslrootcert={CA}", "", "a other tls", "not verified, which sslmode"],
    ["{ME}{B}/postgres", "PGSSLMODE=prefer", "b postgres plain", "not verified, which PGSSLMODE"],
  ])("%s with %j leads to %j, with one warning about %s", async ([url, variables, where, setting]) => {
    expect([await ours(url, variables), warnings]).toEqual([where, [expect.stringContaining(setting)]])
    for (const secret of [names.PW, "words"]) expect(warnings[0]).not.toContain(secret)
  })

  it.for([
    "{ME}{B}/postgres",
    "{ME}{A}/other?channel_binding=require&target_session_attrs=read-write&sslsni=0",
    "{ME}{A}/other?sslmode=no-verify",
    "{ME}{A}/a%2Fb",
    verified,
    `${verified}&sslmode=require`,
  ])("%s connects without a warning", async (url) =>
    expect([await ours(url), warnings]).toEqual([expect.not.stringMatching(/^exit/), []]),
  )

  it.for([
    ["{ME}{A}/other?sslrootcert={WRONG_CA}", "", /self-signed/],
    ["{ME}{A}/other?sslrootcert={WRONG_CA}", "PGSSLMODE=disable", /self-signed/],
    ["{ME}{B}/postgres?sslrootcert={CA}", "", /does not support SSL/],
    ["{ME}{A}/c%2Fd", "", /"c%2Fd" exists/],
    ["{ME}{A}/other#too", "", /"other#too" exists/],
    ["{ME}{B}/postgres?application_name=a#b&port={PORT}", "", /Percent-encode/],
  ])(
    "%s with %j is refused, since psql's way is weaker than pg's or leads elsewhere",
    async ([url, variables, words]) => {
      const outcome = await ours(url, variables)
      expect([outcome.slice(0, 6), outcome]).toEqual(["exit 2", expect.stringMatching(words)])
    },
  )

  it("warns once, on stderr, however many connections a load opens", async () => {
    const [db, env] = [fill("{ME}{C}/postgres?require_auth=gss"), environmentOf()]
    const { code, stdout, stderr } = await loadledger(["load", "-", "--table", "t", "--db", db], {
      env,
      input: "n\n1\n",
    })
    expect([code, stdout.includes("require_auth"), stderr.match(/require_auth/g)?.length], stderr).toEqual([
      0,
      false,
      1,
    ])
  })

  it("without a host leads to localhost, or to the local socket if that turns the role down", async () => {
    expect(await ours("{ME}/other?port={PORT}")).toBe("a other tls")
    expect(await ours("postgres://postgres@/other?port={PORT}")).toBe("a other socket")
  })

  it("with several hosts, none of which will do for now, is worth another try", async () =>
    expect(await ours("{ME}{DEAD},{B}/postgres?target_session_attrs=read-write")).toMatch(/^exit 75/))

  it("without an sslmode follows its address from a server without TLS to one with it, and back", async () => {
    environmentOf()
    const proxy = await proxyTo(fill("{ME}{B}/postgres"))
    const location = await Effect.runPromise(locate(proxy.db))
    const visits = Effect.gen(function* () {
      const database = yield* openServer(location.server, 1000)
      const look = Effect.fnUntraced(function* ({ client }) {
        const { rows } = yield* Effect.promise(() => client.query({ text: whereAmI, rowMode: "array" }))
        proxy.cutAll()
        yield* Effect.promise(() => once(client, "error"))
        return rows[0][0]
      })
      const visit = (name) => (proxy.leadTo(fill(`{ME}{${name}}`)), database.withConnection("data", look))
      return yield* Effect.forEach(["B", "A", "B"], visit)
    })
    expect(await Effect.runPromise(Effect.scoped(visits))).toEqual([
      "b postgres plain",
      "a postgres tls",
      "b postgres plain",
    ])
  })

  it("in a caller's pool means what it means to pg", async () => {
    expect(await ours(new pg.Pool({ connectionString: fill("{ME}{A}/postgres?dbname=other") }))).toBe(
      "a postgres plain",
    )
    const settings = { host: "127.0.0.1", port: Number(names.PORT), user: "postgres", password: names.PW }
    expect(await ours(new pg.Pool({ ...settings, ssl: true }))).toMatch(/^exit 2.*self-signed/)
    expect(await ours(new pg.Pool({ ...settings, ssl: { rejectUnauthorized: false } }))).toBe("a postgres tls")
  })

  it("in a Singer config is read by the same rules", async () => {
    const singer = (url, variables) => {
      environmentOf(variables)
      const location = singerLocation({ sqlalchemy_url: fill(`postgresql+psycopg2://postgres:{PW}@${url}`) })
      return outcomeAt(Effect.map(location, ({ server }) => server))
    }
    expect(await singer("{A}/other?sslmode=verify-ca&sslrootcert={CA}&options=-c+my.note%3Dx")).toBe("a other tls x")
    expect([await singer("{A}/other?sslmode=require"), warnings]).toEqual(["a other tls", []])
    expect([await singer("{A}/other?require_auth=md5"), warnings.length]).toEqual(["a other tls", 1])
    expect(await singer("{A}/other?sslmode=require&sslrootcert={WRONG_CA}")).toBe("a other tls")
    expect(warnings).toEqual([expect.stringContaining("sslrootcert")])
    expect(await singer("{A}/postgres?dbname=other")).toMatch(/^exit 2.*sqlalchemy_url.*dbname/)
    expect(await singer("127.0.0.1/other", "PGPORT={PORT}")).toMatch(/^exit 2.*PGPORT/)
  })

  it.for(["PGSERVICE=wh", "PGHOSTADDR=127.0.0.1"])(
    "that is left to %s does not make an embedded database",
    async (pair) => {
      const [cwd, env] = [scratchFolder(), environmentOf(pair)]
      const { code, stderr } = await loadledger(["load", "-", "--table", "t"], { cwd, env, input: "n\n1\n" })
      expect([code, stderr.split(" ")[0], existsSync(join(cwd, ".loadledger"))]).toEqual([2, pair.split("=")[0], false])
    },
  )
})

describe.skipIf(!server || !pgbouncer)("through PgBouncer", () => {
  const expectExit = async (db, code, words) =>
    expect(await loadledger(["status", "--db", db])).toMatchObject({ code, stderr: expect.stringContaining(words) })

  it("a wrong password, user or setting exits with 2", async () => {
    const db = await poolerFor((await serverDatabase()).db)
    const changed = (parts) => Object.assign(new URL(db), parts).href
    await expectExit(changed({ password: "wrong" }), 2, "authentication failed")
    await expectExit(changed({ username: "stranger" }), 2, "was refused")
    await expectExit(changed({ search: "?options=-cwork_mem%3D9MB" }), 2, "unsupported startup parameter")
  })

  it("a wrong password under md5 exits with 2", async () => {
    const db = await poolerFor((await serverDatabase()).db, "auth_type = md5")
    await expectExit(Object.assign(new URL(db), { password: "wrong" }).href, 2, "password authentication failed")
  })

  it("no room for another client exits with 75", async () => {
    const db = await poolerFor((await serverDatabase()).db, "max_client_conn = 1")
    await clientOn(db)
    await expectExit(db, 75, "no more connections allowed")
  })
})
