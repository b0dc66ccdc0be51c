import type { DataReader } from "hyparquet"

// hyparquet's main entry reads whole chunks and converts their values. These parts of it do neither.

export { parquetHeader } from "hyparquet/src/column.js"
export { CompressionCodecs, ParquetTypes } from "hyparquet/src/constants.js"
export { parseFloat16 } from "hyparquet/src/convert.js"
export { deltaBinaryUnpack } from "hyparquet/src/delta.js"
export { deserializeTCompactProtocol, readVarInt, readZigZagBigInt } from "hyparquet/src/thrift.js"

/** What those decoders read from. */
export const readerOf = ({ buffer, byteOffset, length }: Buffer): DataReader => ({
  view: new DataView(buffer, byteOffset, length),
  offset: 0,
})
