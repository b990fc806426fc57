import assert from "node:assert/strict";
import { clientAddress } from "../../../server/rate_limit.ts";
import { startServer } from "../../support/server.ts";

function addressOf(forwarded, proxies = 1) {
  return clientAddress({
    req: new Request("http://localhost", { headers: { "X-Forwarded-For": forwarded } }),
    info: { remoteAddr: { hostname: "proxy" } },
    state: { site: { settings: { proxies } } },
  });
}

Deno.test("a forwarded address is believed only as far back as the operator's own proxies", () => {
  const found = [0, 1, 2, 5].map((proxies) => addressOf("claimed, seen, balancer", proxies));
  assert.deepEqual(found, ["proxy", "balancer", "seen", "claimed"]);
});

Deno.test("a port, another spelling or another address in one IPv6 /64 is the same caller", () => {
  const callers = (...entries) => new Set(entries.map((entry) => addressOf(entry))).size;
  assert.equal(callers("192.0.2.1", "192.0.2.1:5000", "::ffff:192.0.2.1"), 1);
  assert.equal(callers("2001:db8:1:2::1", "[2001:DB8:1:2:ffff::9]:443", "2001:db8:1:2:0:0:0:7"), 1);
  assert.equal(callers("192.0.2.1", "192.0.2.2", "2001:db8:1:2::1", "2001:db8:1:3::1"), 4);
});

Deno.test("a forwarded host without a port loses ours, in invitations and the same-site check", async () => {
  await using server = await startServer({ TRUST_PROXY: "on" });
  const headers = {
    "X-Forwarded-Host": "games.example",
    "X-Forwarded-Proto": "https",
    Origin: "https://games.example",
  };
  const body = JSON.stringify({ game: "candyland", seats: ["human", "human"] });
  const { id } = await (await fetch(`${server.url}/api/tables`, { method: "POST", headers, body })).json();
  assert.ok(
    (await (await fetch(`${server.url}/t/${id}`, { headers })).text()).includes(`https://games.example/t/${id}`),
  );
});
