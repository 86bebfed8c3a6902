// Check: pasted moves, files and folders.
/* global DataTransfer, DragEvent, document -- in what is run in the page */
import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { resolve } from "node:path";

import axe from "axe-core";

import { assertFeedbackOfProgram, choose, hostile, log, onPage, openTab, outcome, score, shows, write } from "./helpers.mjs";

/** @type {(page: import("./helpers.mjs").Page, text: string) => Promise<void>} */
async function paste(page, text) {
  await page.fill("#moves", text);
  await page.press("#moves", "Control+Enter");
}

await onPage("pasted moves get their feedback, with the rules drawn and a replay", async (page) => {
  assert.match((await page.getAttribute("#goal", "aria-label")) ?? "", /C: disk 3, disk 2, disk 1$/);
  await shows(page, "#length", "The shortest solution has 7 moves.");
  await paste(page, log("AC AB CB AC BA BC AC"));
  assert.equal(await score(page), 100);
  await paste(page, log("AC AB BA AB AB"));
  await shows(page, "#feedback .caption", /^Move 5 is illegal: disk 3 cannot go on disk 2/);
  await page.getByRole("button", { name: "Previous move" }).click();
  await shows(page, "#feedback .caption", /^Move 4/);
});

await onPage("pasted text is for the chosen size, unless it holds a run for each", async (page) => {
  await choose(page, "#course", "assignment classic_tester");
  await paste(page, readFileSync("samples/logs/tester.txt", "utf8"));
  await outcome(page);
  assert.equal(await page.locator("#feedback .case").count(), 3);
  await paste(page, log("AC AB CB AC BA BC AC"));
  assert.equal(await score(page), 33.33);
  assert.equal(await page.locator("#feedback .case").count(), 1);
});

await onPage("a folder gets the feedback of grade --single", async (page) => {
  await choose(page, "#course", "assignment extended_hanoi");
  for (const student of ["sample-02", "sample-05"]) {
    const work = resolve("samples/class", student);
    await page.setInputFiles("#folder", work);
    await assertFeedbackOfProgram(page, "extended_hanoi", work);
  }
});

await onPage("a dropped log of any name is for the task on the screen, and its text stays text", async (page) => {
  await choose(page, "#course", "assignment extended_hanoi");
  await openTab(page, "Play");
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [`${hostile}.txt`, `A -> C\nA -> C ${hostile}\n`],
  );
  assert.match(await outcome(page), /onerror=alert\(1\)>\.txt" is checked as "hanoi_3\.txt"/);
  assert.equal(await page.locator("img").count(), 0);
});

await onPage("a PDF, a picture, a huge file and a C program each get a message, and what was typed stays", async (page) => {
  await page.fill("#moves", "A -> C");
  const huge = write("huge.txt", "");
  truncateSync(huge, 200_000_000);
  /** @type {[string, RegExp][]} */
  const files = [
    [write("moves.pdf", "%PDF-1.7\n"), /moves\.pdf: this is a PDF/],
    [write("photo.png", readFileSync("docs/images/feedback.png")), /photo\.png: this is a picture/],
    [write("work.zip", "PK\x03\x04"), /unpack it, and drop the folder/],
    [huge, /"huge\.txt" was not read: it has 200 MB/],
    [write("hanoi.c", "int main(void) { return 0; }\n"), /cannot run C\. .* paste what it prints/],
  ];
  for (const [path, message] of files) {
    await page.setInputFiles("#files", path);
    assert.match(await outcome(page), message);
  }
  assert.equal(await page.inputValue("#moves"), "A -> C");
});

for (const [width, colorScheme] of /** @type {const} */ ([[1280, "light"], [320, "dark"]])) {
  await onPage(
    `every tab is accessible and fits ${width} pixels`,
    async (page) => {
      await page.evaluate(axe.source);
      await paste(page, log("AC AB BA AB AB"));
      await outcome(page);
      for (const tab of ["Check", "Run", "Play", "Write a puzzle"]) {
        assert.equal(await page.innerText("[role=tab][aria-selected=true]"), tab);
        const { violations } = await page.evaluate(() => /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (globalThis)).axe.run());
        assert.deepEqual(violations.map(({ id, nodes }) => `${tab}: ${id}: ${nodes[0].html}`), []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, tab);
        await page.press("[role=tab][aria-selected=true]", "ArrowRight");
      }
    },
    { context: { viewport: { width, height: 800 }, colorScheme } },
  );
}
