import assert from "node:assert/strict";
import { generateMaze, MAX_FILE_BYTES, readMaze, writeDrawing, writeMaze } from "../../../lib/maze/mod.ts";
import { EXAMPLE, TWO_WAYS, utf8 } from "../../lib/maze/examples.ts";
import { storeTest } from "../../support/postgres.ts";
import { testSite } from "../../support/site.ts";

function form(contents, fileName = "Spiral.txt", headers = {}) {
  const body = new FormData();
  body.set("file", new Blob([contents]), fileName);
  return { method: "POST", body, headers };
}

async function upload(visit, ...file) {
  const response = await visit("/mazes", form(...file));
  assert.equal(response.status, 303);
  return response.headers.get("Location").match(/^\/maze\/([\w-]{22})$/)[1];
}

async function assertAnswer(answer, status, words) {
  const response = await answer;
  assert.equal(response.status, status);
  assert.match(await response.text(), words);
  return response;
}

storeTest("an upload is downloaded in the native format, and only its sender sees it listed", async (store) => {
  await using site = await testSite(store);
  const sender = site.visitor();
  const id = await upload(sender, EXAMPLE.replace(/\b0(\d)/g, "$1").replaceAll(" ", ";"));
  const file = await site.fetch(`/mazes/${id}.txt`);
  assert.equal(await file.text(), EXAMPLE);
  assert.match(file.headers.get("Content-Disposition"), /^attachment; filename="Spiral.txt"/);
  await assertAnswer(sender(`/maze/${id}`), 200, /noindex.*leading zero/s);
  await assertAnswer(sender("/mazes"), 200, new RegExp(id));
  assert.doesNotMatch(await (await site.fetch("/mazes")).text(), new RegExp(id));
});

storeTest(
  "an uploaded drawing is stored as a maze, and the library pictures a large one by its corner",
  async (store) => {
    await using site = await testSite(store);
    const sender = site.visitor();
    const maze = generateMaze({ columns: 200, rows: 100, seed: 1 });
    const id = await upload(sender, writeDrawing(maze).value, "final.maz");
    assert.deepEqual(await (await sender(`/mazes/${id}.txt`)).bytes(), writeMaze(maze));
    await assertAnswer(sender("/mazes"), 200, new RegExp(`<img src="/mazes/${id}.svg\\?`));
    await assertAnswer(sender(`/mazes/${id}.svg`), 200, /^<svg[^>]* viewBox="-0.3 -0.3 24.6 18.6"/);
  },
);

storeTest("only the browser that sent an upload can delete it", async (store) => {
  await using site = await testSite(store);
  const [sender, other] = [site.visitor(), site.visitor()];
  const id = await upload(sender, EXAMPLE);
  await upload(other, EXAMPLE);
  const remove = (visit, what = id) => visit(`/mazes/${what}/delete`, { method: "POST" });
  await assertAnswer(remove(other), 403, /Only the browser/);
  await assertAnswer(remove(site.fetch), 403, /Only the browser/);
  await assertAnswer(remove(site.fetch, "first-steps"), 403, /Only the browser/);
  assert.equal((await remove(sender)).status, 303);
  for (const path of [`/maze/${id}`, `/mazes/${id}.txt`]) await assertAnswer(sender(path), 404, /no maze at this link/);
});

storeTest("a form sent twice stores one maze, even before the browser has its cookie", async (store) => {
  await using site = await testSite(store);
  const sender = site.visitor();
  const [, newSecret] = (await (await sender("/mazes")).text()).match(/name="newSecret" value="(.+?)"/);
  const send = async () => {
    const request = form(EXAMPLE);
    request.body.set("newSecret", newSecret);
    return (await sender("/mazes", request)).headers.get("Location");
  };
  const [first, second] = await Promise.all([send(), send()]);
  assert.equal(second, first);
  assert.equal(`/maze/${await upload(sender, EXAMPLE)}`, first);
  assert.equal((await site.database.query("SELECT id FROM mazes")).length, 1);
  for (const path of ["/mazes", first]) await assertAnswer(sender(path), 200, new RegExp(`>http://localhost${first}<`));
  assert.doesNotMatch(await (await sender("/mazes")).text(), /newSecret/);

  assert.notEqual(`/maze/${await upload(sender, EXAMPLE, "Renamed.txt")}`, first);
  assert.notEqual(`/maze/${await upload(sender, EXAMPLE.replace("2\n10", "2\n00"))}`, first);
});

storeTest("deleting what has already gone leads back to the list, and its link stays dead", async (store) => {
  await using site = await testSite(store);
  const sender = site.visitor();
  const id = await upload(sender, EXAMPLE);
  const remove = () => sender(`/mazes/${id}/delete`, { method: "POST" });
  for (const { status, headers } of [...await Promise.all([remove(), remove()]), await remove()]) {
    assert.deepEqual([status, headers.get("Location")], [303, "/mazes"]);
  }
  assert.notEqual(await upload(sender, EXAMPLE), id);
});

Deno.test("a bad upload gets its cause beside the form, or as JSON", async () => {
  await using site = await testSite();
  const typo = EXAMPLE.replace("11 10 10", "1O 10 10");
  await assertAnswer(site.fetch("/mazes", form(typo)), 422, /Line 5: .*1O.*type="file"/s);
  await assertAnswer(
    site.fetch("/mazes", form(typo, "a.txt", { Accept: "application/json" })),
    422,
    /^{"error":"Line 5/,
  );
  await assertAnswer(site.fetch("/mazes", { method: "POST", body: EXAMPLE }), 422, /Choose a maze file/);
  await assertAnswer(site.fetch("/mazes", form(new Uint8Array(MAX_FILE_BYTES + 1))), 413, /32 MiB/);
  assert.deepEqual(await site.database.query("SELECT id FROM mazes"), []);
});

storeTest("a file's name stays text in pages and headers", async (store) => {
  await using site = await testSite(store);
  const sender = site.visitor();
  const id = await upload(sender, EXAMPLE, "<img src> 迷路's.TXT");
  for (const path of ["/mazes", `/maze/${id}`]) {
    const html = await (await sender(path)).text();
    assert.ok(html.includes("迷路") && !html.replace(/<script.*?<\/script>/gs, "").includes("<img src>"));
  }
  const disposition = (await sender(`/mazes/${id}.txt`)).headers.get("Content-Disposition");
  assert.match(disposition, /filename\*=UTF-8''-img%20src-%20%E8%BF%B7%E8%B7%AF%27s.txt$/);
});

storeTest("a NUL in a name or an id is no fault of the server's", async (store) => {
  await using site = await testSite(store);
  const request = form(EXAMPLE);
  request.body.set("name", "a\0b");
  const stored = await site.fetch("/mazes", request);
  await assertAnswer(site.fetch(stored.headers.get("Location")), 200, /a b/);
  for (const path of ["/maze/%00", `/mazes/${"a".repeat(21)}%00.txt`]) {
    await assertAnswer(site.fetch(path), 404, /no maze/);
  }
});

Deno.test("a large file is found wherever it stands in its form, and two are refused", async () => {
  await using site = await testSite();
  const large = writeMaze(generateMaze({ columns: 150, rows: 150, seed: 1 }));
  const send = (...fields) => {
    const body = new FormData();
    for (const field of fields) {
      body.append(field, field === "name" ? "Named" : new Blob([field === "small" ? EXAMPLE : large]));
    }
    return site.fetch("/mazes", { method: "POST", body, headers: { Accept: "application/json" } });
  };
  for (const fields of [["name", "file"], ["small", "file", "name"]]) {
    const file = await site.fetch(`/mazes/${(await (await send(...fields)).json()).id}.txt`);
    assert.match(file.headers.get("Content-Disposition"), /Named/);
    assert.deepEqual(await file.bytes(), large);
  }
  for (const fields of [["file", "file"], ["other"]]) await assertAnswer(send(...fields), 422, /one at a time/);
});

Deno.test("the 121st upload in a minute from one address must wait", async () => {
  await using site = await testSite();
  for (let count = 0; count < 120; count++) await upload(site.fetch, EXAMPLE);
  const refused = await assertAnswer(site.fetch("/mazes", form(EXAMPLE)), 429, /120 uploads a minute/);
  assert.ok(Number(refused.headers.get("Retry-After")) > 0);
  await upload(site.visitor("127.0.0.2"), EXAMPLE);
});

storeTest(
  "uploads are refused when they are off or the storage is full, and built-in mazes still download",
  async (store) => {
    for (
      const [settings, status, words] of [[{ UPLOADS: "off" }, 403, /turned off/], [
        { UPLOAD_STORAGE_MIB: "0" },
        507,
        /is full/,
      ]]
    ) {
      await using site = await testSite({ ...store, ...settings });
      await assertAnswer(site.fetch("/mazes", form(EXAMPLE)), status, words);
      assert.equal(await (await site.fetch("/mazes/the-long-way-round.txt")).text(), EXAMPLE);
    }
  },
);

const GERMAN = { headers: { "Accept-Language": "de" } };

storeTest("an upload's notices are in its reader's language, and those stored in English still show", async (store) => {
  await using site = await testSite(store);
  const sender = site.visitor();
  const id = await upload(sender, "2 1\n1 0 1 0\n1 11");
  await assertAnswer(sender(`/maze/${id}`, GERMAN), 200, /führende Null.*auf demselben Feld/s);

  const sentences = [
    'Each pair was split in two, so "0 1" was read as "01".',
    "The start and the finish are on the same cell. Move one in Edit mode.",
  ];
  await site.database.batch([{ sql: "UPDATE mazes SET notices = $1", values: [JSON.stringify(sentences)] }]);
  await assertAnswer(sender(`/maze/${id}`, GERMAN), 200, /split in two.*auf demselben Feld/s);
});

Deno.test("a refused upload is worded for its reader, and stays English in JSON's error", async () => {
  await using site = await testSite();
  await assertAnswer(site.fetch("/mazes", form("", "a.txt", GERMAN.headers)), 422, /Die Datei ist leer/);
  const answer = await site.fetch("/mazes", form("", "a.txt", { ...GERMAN.headers, Accept: "application/json" }));
  assert.deepEqual(await answer.json(), {
    error: "The file is empty.",
    code: "mazeFile.empty",
    localized: "Die Datei ist leer.",
  });
});

Deno.test("the help file and the built-in mazes' names are in the reader's language", async () => {
  await using site = await testSite();
  await assertAnswer(site.fetch("/maze-help.txt"), 200, /^Finding the treasure\nLead .*\n\nStuck\?\n.*PDF\.\n$/s);
  const help = await assertAnswer(site.fetch("/maze-help.txt", GERMAN), 200, /^Den Schatz finden\n/);
  assert.match(help.headers.get("Vary"), /Accept-Language/);
  await assertAnswer(site.fetch("/maze/first-steps", GERMAN), 200, /<title>Erste Schritte · Labyrinth/);
});

Deno.test("an upload that can be read two ways is asked about, with no script, and JSON names the doubt", async () => {
  await using site = await testSite();
  const sender = site.visitor();
  const asked = await sender("/mazes", form(TWO_WAYS, "Snail.txt"));
  assert.equal(asked.status, 422);
  const forms = (await asked.text()).split("<form").filter((part) => part.includes('name="reading"'));
  assert.equal(forms.length, 2);
  const body = new FormData();
  const chosen = forms.find((part) => part.includes("Each &quot;0&quot; is a wall"));
  for (const [, name, value] of chosen.matchAll(/name="(\w+)" value="(.*?)"/g)) body.set(name, value);
  const link = (await sender("/mazes", { method: "POST", body })).headers.get("Location");
  await assertAnswer(sender(link), 200, /Snail.*No ends are marked/s);
  const wanted = writeMaze(readMaze(utf8(TWO_WAYS), { wall: "0" }).value.maze);
  assert.deepEqual(await (await sender(`${link.replace("maze", "mazes")}.txt`)).bytes(), wanted);

  const json = form(TWO_WAYS, "Snail.txt", { Accept: "application/json" });
  await assertAnswer(sender("/mazes", json), 422, /two ways.*wallInDoubt/);
  json.body.set("wall", "0");
  await assertAnswer(sender("/mazes", json), 201, new RegExp(link.slice("/maze/".length)));
});
