import { parseWith, type Schema } from "../../lib/parse.ts";
import { readBody } from "./body.ts";
import { Refusal } from "./refusal.ts";

const LIMIT = 64 * 1024;

export async function readJson<Value>(req: Request, schema: Schema<Value>): Promise<Value> {
  const bytes = await readBody(req, LIMIT, "A JSON request can be at most 64 KiB.");
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal(400, "The request's body is not JSON.");
  }
  const parsed = parseWith(schema, json);
  if (!parsed.ok) {
    throw new Refusal(422, `The request is not valid (${parsed.error.slice(0, 200).replace(/\.$/, "")}).`);
  }
  return parsed.value;
}
