import { spawn } from "node:child_process"
import { randomBytes } from "node:crypto"
import { once } from "node:events"
import { existsSync, mkdtempSync, writeFileSync } from "node:fs"
import { delimiter, join } from "node:path"
import { setTimeout as after } from "node:timers/promises"
import * as sdk from "@aws-sdk/client-s3"
import { freePort } from "./postgres-server.js"

/** SeaweedFS's program: the one that LOADLEDGER_WEED names, or else the one on the PATH. */
export const weed = (
  process.env.LOADLEDGER_WEED
    ? [process.env.LOADLEDGER_WEED]
    : (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "weed"))
).find((path) => existsSync(path))

const [accessKeyId, secretAccessKey] = ["tester", "throwaway-s3-secret"]

/** AWS settings that reach the test server, and that keep the SDK from looking anywhere else for any. */
export const awsEnvironment = {
  AWS_ACCESS_KEY_ID: accessKeyId,
  AWS_SECRET_ACCESS_KEY: secretAccessKey,
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_CONFIG_FILE: "/dev/null",
  AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
}

const bucketOn = async (client) => {
  const Bucket = `test-${randomBytes(6).toString("hex")}`
  const send = (command, input = {}) => client.send(new (Reflect.get(sdk, `${command}Command`))({ Bucket, ...input }))
  await send("CreateBucket")
  const keys = async () => ((await send("ListObjectsV2")).Contents ?? []).map(({ Key }) => Key)
  const read = async (Key) => Buffer.from(await (await send("GetObject", { Key })).Body.transformToByteArray())
  return {
    name: Bucket,
    send,
    keys,
    read,
    contents: async () => Promise.all((await keys()).map(read)),
    uploads: async () => ((await send("ListMultipartUploads")).Uploads ?? []).map(({ Key }) => Key),
  }
}

/** Starts a throwaway S3 server on loopback, and resolves once it stores objects. */
export const startS3 = async (scratch) => {
  const folder = mkdtempSync(join(scratch, "s3-"))
  const credentials = [{ accessKey: accessKeyId, secretKey: secretAccessKey }]
  const identities = [{ name: "tester", credentials, actions: ["Admin", "Read", "Write", "List"] }]
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }))
  const flags = {
    dir: folder,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.peers": "none",
    "master.volumeSizeLimitMB": 256,
    "volume.max": 1000,
    "volume.minFreeSpace": 0,
    "filer.localSocket": "filer.sock",
    s3: true,
    "s3.config": "s3.json",
    "s3.localSocket": "s3.sock",
    "s3.port.iceberg": 0,
  }
  const ports = ["master", "volume", "filer", "s3"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`])
  await Promise.all(ports.map(async (port) => (flags[port] = await freePort())))

  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`)
  const child = spawn(weed, ["server", ...args], {
    cwd: folder,
    env: { HOME: folder },
    stdio: ["ignore", "ignore", "pipe"],
  })
  let lastWords = ""
  child.stderr.on("data", (data) => (lastWords = `${lastWords}${data}`.slice(-2000)))
  const exited = once(child, "exit")
  const endpoint = `http://127.0.0.1:${flags["s3.port"]}`
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true"
  const client = new sdk.S3Client({
    endpoint,
    region: "us-east-1",
    forcePathStyle: true,
    credentials: { accessKeyId, secretAccessKey },
    responseChecksumValidation: "WHEN_REQUIRED",
  })
  const stop = async () => {
    client.destroy()
    child.kill("SIGKILL")
    await exited
  }
  const storeSomething = async () =>
    (await bucketOn(client)).send("PutObject", { Key: "ready", Body: "x".repeat(9999) })
  const deadlineMs = Date.now() + 100_000
  const untilReady = () =>
    storeSomething().catch((error) => (Date.now() < deadlineMs ? after(200).then(untilReady) : Promise.reject(error)))
  await untilReady().catch(async (error) => {
    await stop()
    throw new Error(`The S3 server did not start. It said:\n${lastWords}`, { cause: error })
  })
  return { endpoint, stop, bucket: () => bucketOn(client) }
}
