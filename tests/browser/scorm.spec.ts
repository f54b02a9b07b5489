// The builder's SCORM zip, under an independent run time.

import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "./book";
import { downloaded, exercise, LABEL, run, SCALE, standing, test } from "./classroom";

const RUNTIME = `${import.meta.dirname}/../../node_modules/scorm-again/dist/scorm12.min.js`;

/** A learning platform, which keeps only what is committed. */
const platform = (launch: string) => `<!doctype html><link rel="icon" href="data:,"><script src="runtime.js"></script><script>
  window.API = new Scorm12API({ logLevel: 4 });
  API.loadFromJSON(JSON.parse(sessionStorage.cmi ?? '{"core": {"student_name": "Lei, Li"}}'), "cmi");
  API.on("LMSCommit", () => {
    const { suspend_data, core: { lesson_status, score, student_name, exit } } = API.renderCMIToJSONObject().cmi;
    sessionStorage.cmi = JSON.stringify({ suspend_data, core: { lesson_status, score, student_name, exit } });
  });
  API.on("LMSFinish", () => (sessionStorage.finished = true));
</script><iframe src="${launch}" width="1200" height="700"></iframe>`;

test("the zip reports each goal, resumes, and keeps the score of work that is too long to keep", async ({ page, serve }) => {
  await page.goto("#/en/builder");
  await page.getByLabel("The exercise's file").fill(exercise());
  const files = unzipSync(await downloaded(page, "SCORM 1.2 zip"));
  const launch = /<resource [^>]*href="([^"]+)"/.exec(strFromU8(files["imsmanifest.xml"] ?? new Uint8Array()))?.[1];
  const own = (path: string) => (path === "runtime.js" ? readFile(RUNTIME) : platform(`course/${launch}`));
  const { origin } = await serve((path) => (path.startsWith("course/") ? files[path.slice("course/".length)] : own(path)));
  const [lesson, kept] = [page.frameLocator("iframe"), () => page.evaluate("JSON.parse(sessionStorage.cmi).core")];

  await page.goto(origin);
  await run(lesson, SCALE);
  await expect.poll(kept).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "50" } });
  await page.locator("iframe").evaluate((frame: HTMLIFrameElement) => (frame.src = "about:blank"));
  await expect.poll(() => page.evaluate("sessionStorage.finished")).toBe("true");

  await page.evaluate("localStorage.clear()");
  await page.reload();
  await expect(standing(lesson)).toHaveText("1 of 2 goals met");
  await run(lesson, LABEL);
  await expect.poll(kept).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });

  await run(lesson, `: ${randomBytes(4000).toString("hex")}`);
  await expect(lesson.getByRole("alert")).toContainText("too long for the learning platform");
  await page.reload();
  await expect(standing(lesson)).toHaveText("0 of 2 goals met");
  expect(await kept()).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });
});
