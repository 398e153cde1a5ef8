import { expect, it } from "vitest";
import { idField } from "@/lib/game/fields";
import { isId, newId } from "@/lib/sync/id";

it("takes for an id just what the server does", () => {
  const characters = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
  const texts = [...characters, "", "台", "a\n", "a".repeat(64), "a".repeat(65), newId()];
  expect(texts.filter(isId)).toEqual(texts.filter((text) => idField.safeParse(text).success));
});
