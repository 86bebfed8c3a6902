// The browser in which the pages are tested.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export function launchChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "google-chrome", "chromium-browser"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((place) => join(place, name))).find(existsSync);
  assert.ok(found, "Chromium is not on the PATH; install it, or name it in CHROMIUM");
  return chromium.launch({ executablePath: found });
}
