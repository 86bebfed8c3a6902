// Run: JavaScript in the page, against the same under the program.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, resolve } from "node:path";

import { assertFeedbackOfProgram, choose, onPage, openTab, outcome, score, shows, write } from "./helpers.mjs";

const recursion = `function move(n, from, to, spare) {
  if (n === 0) return;
  move(n - 1, from, spare, to);
  console.log("%s -> %s", from, to);
  move(n - 1, spare, to, from);
}
`;
const readsN = `${recursion}move(Number(require("fs").readFileSync(0, "utf8")), "A", "C", "B");\n`;

/** @type {(page: import("./helpers.mjs").Page, script: string) => Promise<void>} */
async function run(page, script) {
  await openTab(page, "Run");
  await page.fill("#script", script);
  await page.click("#run-script");
}

await onPage("a program is run however it reads n", async (page) => {
  const solve = 'move(Number(line), "A", "C", "B")';
  const lines = 'require("readline").createInterface({ input: process.stdin, output: process.stdout })';
  for (const script of [
    readsN,
    `${recursion}const lines = ${lines};\nlines.question("Disks? ", (line) => { ${solve}; lines.close(); });`,
    `${recursion}(async () => { for await (const line of ${lines}) ${solve}; })();`,
    `${recursion}let line = "";\nprocess.stdin.on("data", (part) => line += part).on("end", () => { ${solve}; process.exit(0); });`,
  ]) {
    await run(page, script);
    assert.equal(await score(page), 100, script);
  }
  await page.setInputFiles("#files", [
    write("modules/main.mjs", `import { readFileSync } from "node:fs";\nimport { move } from "./move.mjs";\nconst line = readFileSync(0, "utf8");\n${solve};`),
    write("modules/move.mjs", `export ${recursion}`),
  ]);
  assert.equal(await score(page), 100);
});

await onPage("a faulty program gets the program's feedback", async (page) => {
  await choose(page, "#course", "assignment classic");
  /** @type {[string, string, RegExp][]} */
  const slips = [
    ["from, spare, to)", "from, to, spare)", /illegal/],
    ["spare, to, from)", "spare, To, from)", /script\.js:5.*ReferenceError: To is not defined/s],
    ["if (n === 0) return;", "", /Maximum call stack size exceeded/],
    ["if (n === 0) return;", "while (n) console.log(from, '->', to, '.'.repeat(500));", /the same thing over and over/],
    ["return;", "return);", /script\.js:2.*SyntaxError/s],
  ];
  for (const [index, [right, wrong, message]] of slips.entries()) {
    const script = readsN.replace(right, wrong);
    await run(page, script);
    assert.match(await outcome(page), message);
    await assertFeedbackOfProgram(page, "classic", dirname(write(`slip-${index}/script.js`, script)));
  }
});

await onPage("a slip in a called function is marked on its line, and its mend is hinted at", async (page) => {
  await choose(page, "#course", "assignment classic_function");
  const script = recursion.replace("spare, to, from)", "to, spare, from)");
  await run(page, script);
  await shows(page, "#feedback .callout", /line 5/i);
  assert.doesNotMatch(await outcome(page), /spare, to, from/);
  await assertFeedbackOfProgram(page, "classic_function", dirname(write("slip/script.js", script)));
});

await onPage("a page's script is called as the program calls it", async (page) => {
  await choose(page, "#course", "assignment extended_hanoi");
  const samples = resolve("samples/programs/extended_hanoi");
  for (const student of readdirSync(samples)) {
    await page.setInputFiles("#folder", resolve(samples, student));
    await assertFeedbackOfProgram(page, "extended_hanoi", resolve(samples, student));
  }
  await run(page, readFileSync(resolve(samples, "right-beside-starter/page/script.js"), "utf8"));
  assert.equal(await score(page), 100);
});

await onPage("Stop ends an endless loop, and the page stays usable", async (page) => {
  await run(page, "for (;;) {}");
  await shows(page, "#busy", "run 2");
  await page.click("#stop");
  assert.match(await outcome(page), /Stopped/);
  await run(page, readsN);
  assert.equal(await score(page), 100);
});

await onPage("a script reaches neither the page nor a server", async (page) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`// request ${++requests}`));
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  try {
    await run(page, `throw new Error([typeof document, typeof fetch, typeof postMessage, typeof indexedDB].join());`);
    assert.match(await outcome(page), /Error: undefined,undefined,undefined,undefined/);
    // No script can be without import(), so this tries the policy itself.
    await run(page, `const wait = setInterval(() => {});\nimport("http://127.0.0.1:${port}/a.js").finally(() => clearInterval(wait));`);
    assert.match(await outcome(page), /Failed to fetch/);
    assert.equal(requests, 0);
  } finally {
    server.close();
  }
});
