import { cpSync, readFileSync, writeFileSync } from "node:fs"
import { build } from "esbuild"

// What follows tsc in a build. That has put the types in dist, and each module in build, for the simulator and the fuzzer.

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"))
const licencesOf = (names) =>
  names.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`).join("\n")

/** These two work only as files of their own: a bundler would put its stand-in for `require` in them. */
const keepApart = {
  name: "keep apart",
  setup: ({ onResolve }) => {
    onResolve({ filter: /\/bundled-require\.ts$/ }, () => ({ path: "../bundled-require.js", external: true }))
    onResolve({ filter: /\/tinyglobby\.cjs$/ }, () => ({ path: "../tinyglobby.cjs", external: true }))
  },
}
cpSync("build/src/bundled-require.js", "dist/src/bundled-require.js")
cpSync("infra/storage/input/tinyglobby.cjs", "dist/src/tinyglobby.cjs")
cpSync("infra/storage/input/tinyglobby.cjs", "build/infra/storage/input/tinyglobby.cjs")

/**
 * Node takes most of a second to load the code as hundreds of files. `folder` is as deep as src/web, so that the paths
 * which the code has to other files hold. Each entry keeps its own path, by a file that passes on to the bundle.
 */
const bundle = async (folder, entries, bundled, options) => {
  const nameOf = (entry) => entry.split("/").at(-1)
  await build({
    entryPoints: entries.map((entry) => ({ in: `src/${entry}.ts`, out: nameOf(entry) })),
    outdir: `dist/src/${folder}`,
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    // It writes constants as literals.
    minifySyntax: true,
    platform: "node",
    format: "esm",
    target: "es2023",
    external: Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !bundled.includes(name)),
    plugins: [keepApart],
    ...options,
  })
  writeFileSync(`dist/src/${folder}/LICENSES.txt`, licencesOf(bundled))
  for (const entry of entries) {
    // Chunks run before what an entry imports, so its first import has to be out here.
    const [head = ""] =
      /^(#!.*\n)?import "[./]+bundled-require\.js";\n/.exec(readFileSync(`build/src/${entry}.js`, "utf8")) ?? []
    const up = entry.includes("/") ? ".." : "."
    const mode = head.startsWith("#!") ? 0o755 : 0o644
    writeFileSync(`dist/src/${entry}.js`, `${head}export * from "${up}/${folder}/${nameOf(entry)}.js";\n`, { mode })
  }
}

await bundle("command", ["bin"], ["effect", "kysely"], { minifyWhitespace: true, lineLimit: 120 })

// A program's Effects and the library's must come from one copy of effect.
const entries =
  "index effect adapters domain sources destinations temporal temporal/workflow testing testing/trial-process"
await bundle("library", entries.split(" "), ["kysely"])

await build({
  entryPoints: ["main.tsx", "style.css", "index.html", "icon.svg"].map((file) => `src/web/page/${file}`),
  outdir: "dist/src/web/page",
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
})
writeFileSync("dist/src/web/page/LICENSES.txt", licencesOf(["preact"]))
