import { execFile } from "node:child_process"
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { checkout } from "../support/checkout.js"

/** Runs a program to its end, and returns its exit code and all that it printed. */
export const execute = (cwd, program, args, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, timeout: 240_000 }
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    )
  })

const succeed = async (cwd, program, ...args) => {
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

/** A user's project with the package installed. */
export const projectWith = async (folder, specifier) => {
  const project = join(folder, "project")
  mkdirSync(project)
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }))
  await succeed(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", specifier)
  return project
}

/** Compiles one file of a project, strictly. Node's types are lent to it only if it asks for them. */
export const compile = (project, name, text, compilerOptions = {}) => {
  const typeRoots = [join(checkout, "node_modules/@types")]
  const defaults = { target: "ES2023", module: "NodeNext", strict: true, declaration: true, types: [], typeRoots }
  const config = { compilerOptions: { ...defaults, ...compilerOptions }, files: [name] }
  writeFileSync(join(project, name), text)
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(config))
  return execute(project, join(checkout, "node_modules/.bin/tsc"), ["--pretty", "false"])
}
