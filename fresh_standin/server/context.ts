import { type ComponentChild, h } from "preact";
import { renderDocument } from "./render.ts";
import type { Context, PageProps, Snapshot } from "./types.ts";

type ErrorStatus = 400 | 401 | 403 | 404 | 405 | 408 | 409 | 410 | 411 | 413 | 415 | 422 | 429 | 500 | 503 | 507;

export class HttpError extends Error {
  override name = "HttpError";

  constructor(public status: ErrorStatus, message?: string, options?: ErrorOptions) {
    super(message, options);
  }
}

export class RequestContext<State> implements Context<State> {
  readonly state = {} as State;
  error: unknown = null;
  next!: () => Promise<Response>;

  constructor(
    readonly req: Request,
    readonly url: URL,
    readonly params: Record<string, string>,
    readonly info: Deno.ServeHandlerInfo,
    readonly snapshot: Snapshot,
  ) {}

  redirect(location: string, status = 302): Response {
    // Two leading slashes would name another host.
    return new Response(null, { status, headers: { location: location.replace(/^\/+/, "/") } });
  }

  render(content: ComponentChild, init?: ResponseInit): Promise<Response> {
    const wrapper = this.snapshot.routes._app?.default;
    const document = wrapper ? h(wrapper, this.pageProps(null, content)) : content;
    return Promise.try(() => renderDocument(document, this.snapshot, init));
  }

  pageProps(data: unknown, content: ComponentChild = null): PageProps {
    const { req, url, params, state, info, error } = this;
    return { req, url, params, state, info, error, data, Component: () => content };
  }
}
