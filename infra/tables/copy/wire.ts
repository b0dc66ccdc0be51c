import type { ColumnType } from "../column.ts"

/** The binary forms that we write. A column of any other type makes its COPY a textual one. */
export enum Wire {
  none = 0,
  text = 1,
  jsonb = 2,
  int2 = 3,
  int4 = 4,
  int8 = 5,
  numeric = 6,
  float8 = 7,
  boolean = 8,
  date = 9,
  timestamp = 10,
  timestamptz = 11,
  uuid = 12,
  bytea = 13,
}

const wires = new Map<string, number>([
  ...["text", "character varying", "character", "json"].map((name) => [name, Wire.text] as const),
  ["jsonb", Wire.jsonb],
  ["smallint", Wire.int2],
  ["integer", Wire.int4],
  ["bigint", Wire.int8],
  ["numeric", Wire.numeric],
  ["double precision", Wire.float8],
  ["boolean", Wire.boolean],
  ["date", Wire.date],
  ["timestamp without time zone", Wire.timestamp],
  ["timestamp with time zone", Wire.timestamptz],
  ["uuid", Wire.uuid],
  ["bytea", Wire.bytea],
])

export const wireOf = ({ base }: ColumnType): number => wires.get(base) ?? Wire.none
