import { languageOf } from "@/lib/http/language";
import { refusalResponse } from "@/lib/http/refusal";

function unknown(request: Request): Response {
  return refusalResponse({ code: "not-found" }, languageOf(request.headers));
}

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
