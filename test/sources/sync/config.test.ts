import { once } from "node:events"
import * as fs from "node:fs"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { ConfigChanges } from "../../../infra/protocols/airbyte/control.ts"
import { HeldLog } from "../../../infra/protocols/airbyte/held-log.ts"
import { Secrets } from "../../../infra/protocols/airbyte/secrets.ts"
import { SourceConfig } from "../../../infra/protocols/airbyte/source-config.ts"
import { startSource } from "../../../infra/protocols/airbyte/source-process.ts"
import { airbyteConnector } from "../../../src/sources.ts"
import { loadledger, start } from "../../support/command-line.ts"
import { itOnServer, scratchFolder } from "../../support/databases.ts"
import { until, workspace } from "../../support/loads.ts"
import { pipelineSpace } from "../../support/pipelines.ts"
import { record, sharedState, stream } from "../airbyte/harness.ts"

const source = fileURLToPath(new URL("rotating-source.js", import.meta.url))
const catalog = { streams: [stream("t", { n: "integer" })] }
const control = (json) =>
  `{"type":"CONTROL","control":{"type":"CONNECTOR_CONFIG","connectorConfig":{"config":${json}}}}`
const textOf = (path) => fs.readFileSync(path, "utf8")

const configWith = (text) => {
  const path = join(scratchFolder(), "config.json")
  fs.writeFileSync(path, text)
  return path
}

itOnServer(
  "a source whose token works once logs in after a kill and after failures, and no token gets out",
  async () => {
    const { db, file, folder, rows } = await workspace()
    const config = file("config.json", '{"site":"x","token":"sesame-1"}')
    file("valid", "sesame-1")
    const reading = [source, "read", "--config", config, "--catalog", file("c.json", JSON.stringify(catalog))]
    const args = ["sync", "--db", db, "--takeover", "--json", "--", process.execPath, ...reading]
    const optionsFor = (THEN) => ({ cwd: folder, env: { THEN, TMPDIR: folder } })

    const hanging = start(args, optionsFor("hang"))
    await Promise.all([once(hanging.child.stdout, "data"), hanging.said(/in a print/)])
    const runs = [await hanging.signal("SIGKILL")]
    for (const then of ["trace", "malformed"]) runs.push(await loadledger(args, optionsFor(then)))

    expect(runs.map(({ code }) => code)).toEqual(["SIGKILL", 1, 1])
    expect(textOf(config)).toBe('{"site":"x","token":"sesame-4"}')
    for (const place of ["on stderr", "in a log", "in a print", "in a trace"])
      expect(runs[1].stderr).toContain(`${place} from *** to ***`)
    const events = JSON.stringify(await rows("table loadledger.events"))
    expect(events).toMatch(/in a trace from \*\*\* to \*\*\*.*Line 6 of the input is not valid JSON/)
    expect(JSON.stringify(runs) + events).not.toContain("sesame")
  },
)

itOnServer(
  "a sync whose source's config cannot be saved loads everything, keeps a copy, and exits with 2",
  async () => {
    const { db, file, folder, count } = await workspace()
    const output = file("out", [control('{"token":"second"}'), record("t", { n: 1 }), ""].join("\n"))
    const reading = ["read", "--config", "/nowhere/config.json", "--catalog", file("c.json", JSON.stringify(catalog))]
    const { code, stderr } = await loadledger(["sync", "--db", db, "--", "sh", "-c", `cat ${output}`, ...reading], {
      env: { TMPDIR: folder },
    })
    expect([code, await count(), stderr]).toEqual([2, 1, expect.not.stringContaining("second")])
    const [, copy] = /cannot be saved to \/nowhere\/config.json.* are in (\S+)\. /.exec(stderr)
    expect([textOf(copy), fs.statSync(copy).mode & 0o777]).toEqual(['{"token":"second"}', 0o600])
  },
)

itOnServer("airbyteConnector saves a change that comes after the line that fails the load", async () => {
  const { load, file } = await pipelineSpace()
  const config = configWith('{"token":"first"}')
  const output = file("out", [sharedState({ data: 1 }), '{"type":', control('{"token":"second"}')].join("\n"))
  const connector = airbyteConnector(["sh", "-c", `cat ${output}`, "read", `--config=${config}`], { catalog })
  await expect(load(connector)).rejects.toThrow("Line 2 of the input is not valid JSON: it ends too early")
  expect(textOf(config)).toBe('{"token":"second"}')
})

it("a change that is still in the pipe is saved when the source is stopped", async () => {
  const [config, logged] = [configWith('{"token":"first"}'), []]
  const script = `echo '${control('{"token":"second"}')}'; echo got second >&2; touch $1.sent; exec sleep 600`
  const child = startSource(["sh", "-c", script, "--config", config], { log: (line) => logged.push(line) })
  await until(() => fs.existsSync(`${config}.sent`)).toBe(true)
  await child.stop()
  expect([textOf(config), logged]).toEqual(['{"token":"second"}', ["got ***"]])
})

it("a change is found wherever the blocks are cut, and not inside a record", () => {
  const output = Buffer.from([record("t", control("{}")), control('{"a":1}'), `50%${control('{"b":2}')}`].join("\n"))
  for (let size = 1; size <= output.length; size++) {
    const found = []
    const changes = new ConfigChanges((json) => found.push(String(json)))
    for (let at = 0; at < output.length; at += size) changes.see(output.subarray(at, at + size))
    changes.see()
    expect(found).toEqual(['{"a":1}', '{"b":2}'])
  }
})

describe("the config file", () => {
  const update = (path, json) => {
    const config = new SourceConfig(["source", "--config", path])
    config.update(Buffer.from(json))
    return config
  }

  it.for([
    ["{}", '{"a":1e400}', '{"a":1e400}'],
    ['{"a":{"b":1},"c":2}', '{"a":{"d":null}}', '{"a":{"d":null},"c":2}'],
    ['\ufeff{"\\u0061":1,"a":2}', '{"a":3}', '\ufeff{"\\u0061":3,"a":3}'],
    [
      '{\n  "id": 9007199254740993,\n  "token": "a",\n  "rate": 1.50\n}\n',
      '{"token":"b","until":12345678901234567890}',
      '{\n  "id": 9007199254740993,\n  "token": "b",\n  "rate": 1.50,\n  "until":12345678901234567890\n}\n',
    ],
  ])("%j with %j keeps every other byte", ([before, change, after]) => {
    const path = configWith(before)
    update(path, change)
    expect(textOf(path)).toBe(after)
  })

  it("is replaced behind its link, with its mode and owner, and nothing is left beside it", () => {
    const [path, link] = [configWith('{"a":1}'), join(scratchFolder(), "link.json")]
    fs.symlinkSync(path, link)
    fs.chmodSync(path, 0o640)
    if (process.getuid() === 0) fs.chownSync(path, 1234, 5678)
    const { ino, mode, uid, gid } = fs.statSync(path)
    update(link, '{"a":2}')
    expect(fs.statSync(path)).toMatchObject({ mode, uid, gid, ino: expect.not.toBeOneOf([ino]) })
    expect([textOf(path), fs.readlinkSync(link), fs.readdirSync(dirname(path))]).toEqual([
      '{"a":2}',
      path,
      ["config.json"],
    ])
  })

  it("gets a change that could not be saved with the next one, and the copy then goes", () => {
    const path = configWith("not yet JSON")
    const config = update(path, '{"a":1}')
    const [, copy] = /does not hold a JSON object.* are in (\S+)\. /.exec(config.unsaved)
    fs.writeFileSync(path, '{"edited":true}')
    config.update(Buffer.from('{"b":2}'))
    expect([textOf(path), config.unsaved, fs.existsSync(copy)]).toEqual([
      '{"edited":true,"a":1,"b":2}',
      undefined,
      false,
    ])
  })
})

it("secrets are masked however they are spelt, and other settings are not", () => {
  const secrets = new Secrets()
  const credentials = { auth_type: "OAuth", refresh: 'a/b "c"', other: "abcdef" }
  secrets.learn({ site: "shop", grant: "old one", since: "2024-01-01T00:00:00Z", credentials }, { isUpdate: false })
  secrets.learn({ site: "shop", grant: "defghi" }, { isUpdate: true })
  expect(
    secrets.hide('shop OAuth 2024-01-01T00:00:00Z: a/b "c", a/b \\"c\\", a%2Fb%20%22c%22, old one, abcdefghi'),
  ).toBe("shop OAuth 2024-01-01T00:00:00Z: ***, ***, ***, ***, ***")
})

it("a line of the log waits for the output that the source wrote before it", () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const said = []
  const held = new HeldLog(String, () => false)
  held.add("refreshed", (line) => said.push(line))
  vi.advanceTimersByTime(60_000)
  expect(said).toEqual([])
  held.advance(2 ** 20)
  vi.advanceTimersByTime(1000)
  expect(said).toEqual(["refreshed"])
})
