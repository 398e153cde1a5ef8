// Somebody with a cookie jar and no browser. Nothing here needs a test runner.

type Fetcher = (path: string, init: RequestInit) => Promise<Response>;

export const SAMPLE_PASSWORD = "sample password";

export class Visitor {
  readonly cookies = new Map<string, string>();
  private readonly fetcher: Fetcher;

  /** `headers` go with every request: a bearer token, say. */
  constructor(
    server: string | Fetcher,
    readonly headers: Record<string, string> = {},
  ) {
    this.fetcher = typeof server === "string" ? (path, init) => fetch(server + path, init) : server;
  }

  /** A body is sent as JSON, unless it is a form or bytes. Redirects are not followed. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const isRaw = body === undefined || body instanceof URLSearchParams || body instanceof Uint8Array;
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    const response = await this.fetcher(path, {
      method,
      redirect: "manual",
      body: isRaw ? (body as BodyInit) : JSON.stringify(body),
      headers: {
        ...(!isRaw && { "content-type": "application/json" }),
        ...(cookie && { cookie }),
        ...this.headers,
        ...headers,
      },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  /** The answer's JSON. Anything but success throws. */
  async call(method: string, path: string, body?: unknown) {
    const response = await succeeded(this.send(method, path, body));
    return response.status === 204 ? undefined : response.json();
  }

  /** One of next-auth's forms: `callback/password`, `callback/guest` or `signout`. */
  async submit(action: string, fields: Record<string, string> = {}) {
    const { csrfToken } = await this.call("GET", "/api/auth/csrf");
    return this.send("POST", `/api/auth/${action}`, new URLSearchParams({ ...fields, csrfToken, json: "true" }));
  }

  async signIn(name: string, password = SAMPLE_PASSWORD) {
    await succeeded(this.submit("callback/password", { name, password }));
    return this;
  }

  /** Makes an account by a `/setup?token=…` link, and signs in to it. */
  async signUp(link: string, name: string) {
    await this.call("POST", "/api/v1/accounts", { name, password: SAMPLE_PASSWORD, token: link.split("token=")[1] });
    return this.signIn(name);
  }

  /** Follows an invitation, as a guest unless signed in. Gives `{ clubId, standing }`. */
  async join(token: string, playerId?: string) {
    const signedIn = [...this.cookies.keys()].some((name) => name.includes("session-token"));
    if (!signedIn) await succeeded(this.submit("callback/guest", { token }));
    return this.call("POST", "/api/v1/join", { token, playerId });
  }
}

async function succeeded(answer: Promise<Response>) {
  const response = await answer;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  return response;
}
