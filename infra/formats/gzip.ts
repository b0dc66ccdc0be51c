import { promisify } from "node:util"
import { gzip } from "node:zlib"
import type { OutputFormat } from "./output-format.ts"

const compress = promisify(gzip)

/** Each write is a gzip member of its own, made off the main thread. Members in a row are one valid gzip file. */
export const gzipped = <Body>(plain: OutputFormat<Body>): OutputFormat<Body> => ({
  ...plain,
  extension: `${plain.extension}.gz`,
  contentType: "application/gzip",
  open: () => {
    const encoder = plain.open()
    return {
      write: async (body) => [await compress(Buffer.concat(await encoder.write(body)), { chunkSize: 2 ** 18 })],
      close: () => [],
    }
  },
})
