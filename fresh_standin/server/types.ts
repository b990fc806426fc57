import type { ComponentType, FunctionComponent, VNode } from "preact";

export interface FreshConfig {
  trustProxy?: boolean;
}

/** As in Fresh, a context cannot stand for one with a narrower state. */
export interface Context<in out State> {
  readonly req: Request;
  readonly url: URL;
  readonly params: Record<string, string>;
  readonly state: State;
  readonly info: Deno.ServeHandlerInfo;
  error: unknown;
  next(): Promise<Response>;
  redirect(location: string, status?: number): Response;
  render(content: VNode | null, init?: ResponseInit): Promise<Response>;
}

export type Middleware<State> = (ctx: Context<State>) => Response | Promise<Response>;

export interface PageResponse<Data> {
  data: Data;
  headers?: HeadersInit;
  status?: number;
}

export type PageProps<Data = unknown, State = unknown> =
  & Pick<Context<State>, "req" | "url" | "params" | "state" | "info" | "error">
  & { data: Data; Component: FunctionComponent };

export type Method = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";

export type HandlerFn<Data, State> = (
  ctx: Context<State>,
) => Response | PageResponse<Data> | Promise<Response | PageResponse<Data>>;
export type HandlerByMethod<Data, State> = { [M in Method]?: HandlerFn<Data, State> };
export type RouteHandler<Data, State> = HandlerFn<Data, State> | HandlerByMethod<Data, State>;

export interface RouteModule {
  handler?: RouteHandler<unknown, unknown>;
  default?: ComponentType<PageProps>;
}

export interface StaticFile {
  contentType: string;
  hash: string;
  base64: string;
}

export interface IslandFile {
  module: Record<string, unknown>;
  /** The island's own script, then those that it imports. */
  scripts: string[];
}

/** All that a build hands to the server. */
export interface Snapshot {
  buildId: string;
  development: boolean;
  bootScripts: string[];
  /** By path under routes/, without the extension. */
  routes: Record<string, RouteModule>;
  islands: IslandFile[];
  files: Record<string, StaticFile>;
}
