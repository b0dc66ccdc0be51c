import { cpSync, readFileSync, writeFileSync } from "node:fs"
import { build } from "esbuild"

// What follows tsc in a build.

cpSync("infra/storage/input/tinyglobby.cjs", "dist/infra/storage/input/tinyglobby.cjs")

// Node takes a third of a second to load these as hundreds of files, so the command has them bundled. The library does not.
const bundled = ["effect", "kysely"]
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"))

await build({
  entryPoints: ["src/bin.ts"],
  outdir: "dist/src",
  // As deep as src/web, whose code finds the page's files by a relative path.
  chunkNames: "bundle/[name]-[hash]",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "es2023",
  external: Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !bundled.includes(name)),
})

await build({
  entryPoints: ["main.tsx", "style.css", "index.html", "icon.svg"].map((file) => `src/web/page/${file}`),
  outdir: "dist/src/web/page",
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
})

const noticesOf = (names) =>
  names.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`).join("\n")
writeFileSync("dist/src/bundle/LICENSES.txt", noticesOf(bundled))
writeFileSync("dist/src/web/page/LICENSES.txt", noticesOf(["preact"]))
