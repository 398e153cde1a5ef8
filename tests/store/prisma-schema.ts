import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../prisma/schema/", import.meta.url);

/** For each of Prisma's scalar types, its default type in Postgres and a value to write. */
const SCALARS: Record<string, { sql: string; sample: unknown }> = {
  String: { sql: "text", sample: "台帳" },
  Int: { sql: "integer", sample: 7 },
  BigInt: { sql: "bigint", sample: 2n ** 40n },
  Float: { sql: "double precision", sample: 0.1 },
  Boolean: { sql: "boolean", sample: true },
  DateTime: { sql: "timestamp(3) without time zone", sample: new Date("2026-03-07T17:30:00.123Z") },
  Json: { sql: "jsonb", sample: { tai: [3] } },
  Bytes: { sql: "bytea", sample: new Uint8Array([0, 255]) },
};

const NATIVE: Record<string, string> = {
  "Timestamptz(3)": "timestamp(3) with time zone",
  Json: "json",
  SmallInt: "smallint",
};

/** The models as the schema files state them. The generated client keeps too little of this. */
export function readModels() {
  const text = readdirSync(FOLDER)
    .map((file) => readFileSync(new URL(file, FOLDER), "utf8"))
    .join("\n")
    .replace(/\/\/.*/g, "");
  const blocks = [...text.matchAll(/^model (\w+) \{$(.*?)^\}/gms)];
  const names = blocks.map(([, name]) => name);
  return blocks.map(([, name = "", body = ""]) => {
    const fields = [...body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)$/gm)]
      .filter(([, , type]) => !names.includes(type))
      .map(([, field = "", type = "", modifier, attributes = ""]) => readField(field, type, modifier, attributes));
    const columnsOf = (list: string) =>
      list
        .split(", ")
        .map((each) => fields.find((field) => field.name === each.replace(/\(.*/, ""))?.column)
        .join(", ");
    const indexes = [
      ...fields.flatMap(({ key, column }) => (key ? [`${key} (${column})`] : [])),
      ...[...body.matchAll(/@@(id|unique|index)\(\[(.*?)\]/g)].map(
        ([, kind, list = ""]) => `${kind} (${columnsOf(list)})`,
      ),
    ];
    return { name, table: /@@map\("(\w+)"\)/.exec(body)?.[1] ?? name, fields, indexes };
  });
}

function readField(name: string, type: string, modifier: string | undefined, attributes: string) {
  const scalar = SCALARS[type];
  const native = /@db\.(\S+)/.exec(attributes)?.[1];
  const sql = native === undefined ? scalar?.sql : NATIVE[native];
  if (scalar === undefined || sql === undefined) throw new Error(`Add ${native ?? type} to the types in this file.`);
  return {
    name,
    column: /@map\("(\w+)"\)/.exec(attributes)?.[1] ?? name,
    type: modifier === "[]" ? `${sql}[]` : sql,
    nullable: modifier === "?",
    key: /@(id|unique)\b/.exec(attributes)?.[1],
    sample: modifier === "[]" ? [scalar.sample] : scalar.sample,
  };
}
