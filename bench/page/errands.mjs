// Single things that a reader or an instructor does. Each gives how long it took, and its longest task.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";

import { EXERCISE, recorded, results, SOLUTION } from "../results.mjs";
import { traced } from "./tasks.mjs";
import { inPage, open, visit } from "./visit.mjs";

/** @import { Page } from "@playwright/test" */
/** @import { Setting } from "./visit.mjs" */

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} work It makes one mark.
 */
async function timed(page, work) {
  const [span, ...others] = await traced(page, work);
  assert.deepEqual(others, []);
  return span ?? assert.fail("nothing was marked");
}

/** @param {Setting} setting */
export const rollout = (setting) =>
  visit(setting, async (page) => {
    await open(page, "playground");
    await inPage(page, async (reader) => {
      await reader.see(".cm-content");
      reader.type(`for node in $(seq 4 13); do sim node add worker-$node; done
        kubectl create deployment web --image=nginx:1.25 --replicas=1000; kubectl rollout status deployment/web | tail -n 1`);
      await reader.press(".toolbar .fast-forward");
      await reader.see("[role=log]", /successfully rolled out/);
      await reader.press(".toolbar .play");
    });
    return timed(page, () =>
      inPage(page, async (reader) => {
        const roll = "kubectl set image deployment/web nginx=nginx:1.26; kubectl rollout status deployment/web";
        await reader.act("roll", () => reader.type(`${roll} && kubectl get deployment web`));
        await reader.see("[role=log] > :last-of-type", /1000\/1000 +1000/);
      }),
    );
  });

/** @param {Setting} setting */
export const editor = (setting) =>
  visit(setting, async (page) => {
    await open(page, "rolling-updates");
    return timed(page, () =>
      inPage(page, async (reader) => {
        await reader.press(".panel .tab");
        await reader.see(".cm-line", /apiVersion/);
        await reader.rest(0);
      }),
    );
  });

/** @param {Setting} setting */
export const exercise = (setting) =>
  visit(setting, async (page) => {
    await open(page, "rolling-updates");
    const opening = await timed(page, () =>
      inPage(page, async (reader, card) => {
        await reader.act("open", () => reader.find(card).scrollIntoView());
        await reader.see(`${card} .start`);
        reader.find(`${card} .start`).click();
        await reader.see(".scoreboard", /goals met/);
      }, `[data-exercise=${EXERCISE}]`),
    );
    const checking = await timed(page, () =>
      inPage(page, async (reader, solution) => {
        reader.type(solution);
        await reader.press(".toolbar .fast-forward");
        await reader.see(".scoreboard", /Solved/);
      }, SOLUTION),
    );
    return { opening, checking };
  });

/**
 * @param {Setting} setting
 * @param {number} rollouts
 */
export const link = (setting, rollouts) =>
  visit(setting, async (page) => {
    const changes = Array.from({ length: rollouts }, (_, round) => `kubectl set env deployment/web ROUND=${round}`);
    const setup = "kubectl create deployment web --image=nginx:1.25 --replicas=4";
    const run = recorded([...changes, "kubectl get deployment web -o jsonpath='generation {.metadata.generation}.'"]);
    const record = JSON.stringify({ version: 1, scenario: { setup }, seed: 0, digest: "", ...run });
    await open(page, "progress");
    const span = await timed(page, () =>
      inPage(page, async (reader, hash) => {
        await reader.act("follow", () => (location.hash = hash));
        await reader.see(".bench:not([inert]) [role=log]", /generation \d+/);
      }, `#/en/shared/${deflateSync(record).toString("base64url")}`),
    );
    assert((await page.getByRole("log").textContent())?.endsWith(`generation ${rollouts + 1}.`));
    return span;
  });

/** @param {Setting} setting */
export const search = (setting) =>
  visit(setting, async (page) => {
    await open(page, "pods");
    await inPage(page, (reader) => reader.press("[data-action=search]"));
    return timed(page, () =>
      inPage(page, async (reader) => {
        await reader.act("search", () => reader.fill("#search input", "pod ready"));
        await reader.see("#search li mark");
      }),
    );
  });

/**
 * @param {Setting} setting
 * @param {number} students
 */
export const grading = (setting, students) =>
  visit(setting, async (page) => {
    await open(page, "grading");
    const files = results(students).map(({ name, json }) => ({ name, mimeType: "application/json", buffer: Buffer.from(json) }));
    await page.evaluate(() => addEventListener("change", () => performance.mark("add"), { capture: true }));
    const span = await timed(page, async () => {
      await page.locator("#results").setInputFiles(files);
      await inPage(page, (reader) => reader.see("#graded-all:not([hidden])"));
    });
    assert.deepEqual(await page.locator("#marks td:nth-of-type(2)").allTextContents(), files.map(() => "100"));
    return span;
  });
