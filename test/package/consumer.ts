import { execFile } from "node:child_process"
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { afterAll, inject } from "vitest"
import { checkout } from "../support/checkout.js"

/** Runs a program to its end, and returns its exit code and all that it printed. */
export const execute = (cwd, program, args, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, timeout: 240_000 }
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    )
  })

export const succeed = async (cwd, program, ...args) => {
  const { code, stdout, stderr } = await execute(cwd, program, args)
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${code}:\n${stdout}${stderr}`)
  return stdout
}

export const tarballOf = async (source) =>
  join(source, (await succeed(source, "npm", "pack", "--silent")).trim().split("\n").at(-1))

export const gitUrlOf = async (source) => {
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((s) => ["-c", s])
  await succeed(source, "git", "init")
  await succeed(source, "git", "add", ".")
  await succeed(source, "git", ...settings, "commit", "--message", "Everything")
  return `git+${pathToFileURL(source).href}`
}

/** Makes a user's project with the package installed. */
export const projectWith = async (project, specifier) => {
  mkdirSync(project)
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }))
  await succeed(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", specifier)
}

/** Compiles texts as files of a project, strictly. Node's types are lent to them only if they ask. */
export const compile = (project, files, compilerOptions = {}) => {
  const typeRoots = [join(checkout, "node_modules/@types")]
  const defaults = { target: "ES2023", module: "NodeNext", strict: true, declaration: true, types: [], typeRoots }
  const config = { compilerOptions: { ...defaults, ...compilerOptions }, files: Object.keys(files) }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text)
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(config))
  return execute(project, join(checkout, "node_modules/.bin/tsc"), ["--pretty", "false"])
}

export const withNode = { types: ["node"], skipLibCheck: true }
export const compiled = { code: 0, stdout: "", stderr: "" }

/** A folder for as long as the tests of a file or a `describe` last. */
export const sharedFolder = () => {
  const folder = mkdtempSync(join(inject("scratch"), "shared-"))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

const packages = "effect pg @types kysely drizzle-orm postgres knex @opentelemetry @temporalio".split(" ")

/** Makes `loadledger` the built checkout in a folder, as a package and as a command. */
export const linkCheckout = (project) => {
  mkdirSync(join(project, "node_modules/.bin"), { recursive: true })
  symlinkSync(checkout, join(project, "node_modules/loadledger"))
  for (const name of packages) symlinkSync(join(checkout, "node_modules", name), join(project, "node_modules", name))
  const command = `#!/bin/sh\nexec "${process.execPath}" "${join(checkout, "dist/src/bin.js")}" "$@"\n`
  writeFileSync(join(project, "node_modules/.bin/loadledger"), command, { mode: 0o755 })
  writeFileSync(join(project, "package.json"), '{ "type": "module" }')
  return project
}
