import type { ComponentType } from "preact";
import type { HandlerByMethod, HandlerFn, Middleware, PageProps, PageResponse, RouteHandler } from "./types.ts";

type DataOf<Handler, State> = Handler extends HandlerFn<infer Data, State> ? Data
  : Handler extends HandlerByMethod<infer Data, State> ? Data
  : never;

interface Define<State> {
  handlers<Data, Handlers extends RouteHandler<Data, State> = RouteHandler<Data, State>>(handlers: Handlers): Handlers;
  page<Handler = never, Data = DataOf<Handler, State>>(
    component: ComponentType<PageProps<Data, State>>,
  ): ComponentType<PageProps<Data, State>>;
  middleware(middleware: Middleware<State>): Middleware<State>;
}

/** These only lend types to what they are given. */
export function createDefine<State>(): Define<State> {
  return { handlers: (handlers) => handlers, page: (component) => component, middleware: (middleware) => middleware };
}

export function page(): PageResponse<undefined>;
export function page<Data>(data: Data, options?: Omit<PageResponse<Data>, "data">): PageResponse<Data>;
export function page(data?: unknown, options?: Omit<PageResponse<unknown>, "data">): PageResponse<unknown> {
  return { data, ...options };
}
