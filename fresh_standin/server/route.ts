import { h } from "preact";
import type { RequestContext } from "./context.ts";
import { page } from "./define.ts";
import { HttpError } from "./http_error.ts";
import type { HandlerFn, Method, RouteModule } from "./types.ts";

function handlerFor({ handler, default: component }: RouteModule, method: string): HandlerFn<unknown, unknown> | null {
  if (typeof handler === "function") return handler;
  const own = handler?.[method as Method] ?? (method === "HEAD" ? handler?.GET : undefined);
  if (own) return own;
  return component && (!handler || method === "GET" || method === "HEAD") ? () => page() : null;
}

/** Runs a route's handler and, unless that gave a response, renders its page. */
export async function runRoute(ctx: RequestContext<unknown>, route: RouteModule, status = 200): Promise<Response> {
  const handler = handlerFor(route, ctx.req.method);
  // Fresh loads routes lazily, for every method, so one that a route lacks is "not found" there too.
  if (!handler) throw new HttpError(404);
  const result = await handler(ctx);
  if (result instanceof Response) return result;
  const content = route.default ? h(route.default, ctx.pageProps(result.data)) : null;
  return ctx.render(content, { headers: result.headers, status: result.status ?? status });
}
