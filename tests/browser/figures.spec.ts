import { button, expect, open, test } from "./book";

test("the arithmetic follows the numbers in the prose", async ({ page }) => {
  await open(page, "en/rolling-updates/bounds");
  const figure = page.locator("[data-figure=bounds]");
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await expect(figure).toContainText(/4 \+ 1 = 5.*4 − 1 = 3/);
  await field("replicas").fill("９");
  await field("replicas").press("ArrowUp");
  await expect(figure).toContainText(/10 \+ 3 = 13.*2\.5, rounded up to 3.*10 − 2 = 8.*2\.5, rounded down to 2/);
  await field("maxSurge").fill("0");
  await field("maxUnavailable").fill("5%");
  await expect(figure).toContainText(/10 − 1 = 9.*Both come to 0/);
  await button(page, "Decrease maxUnavailable").click();
  await expect(figure).toContainText("The API server refuses this");
  for (const nonsense of ["", "-1", "1e9", "99999", "<b>"]) {
    await field("maxSurge").fill(nonsense);
    await expect(figure).toContainText("Write a whole number");
  }
});

test("strategies race on real clusters", async ({ page }) => {
  await open(page, "en/rolling-updates/race");
  const race = page.locator("[data-figure=race]");
  await race.getByLabel("Strategy of lane 1").selectOption("0/1");
  await button(page, "Start the race").click();
  // A busy machine may get to the click only after the race is over.
  await race.getByRole("button").evaluate((it: HTMLElement) => it.textContent === "Skip to the end" && it.click());
  await expect(race.getByRole("status")).toHaveText("The race is over.");
  const column = async (at: number) => (await race.locator(`tr:first-child td:nth-of-type(${at})`).allInnerTexts()).map(Number);
  const [oneByOne = 0, allAtOnce = 0] = await column(1);
  expect(oneByOne).toBeGreaterThan(2 * allAtOnce);
  expect((await column(2)).slice(1)).toEqual([8, 4]);
  expect(await column(3)).toEqual([3, 4, 0]);
  expect((await column(4)).map(Math.sign)).toEqual([0, 0, 1]);
});
