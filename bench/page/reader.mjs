// A reader's hands and eyes, inside the page. Playwright's locators would add work of their own to the main thread.

/** @typedef {ReturnType<typeof makeReader>} Reader */

/** It marks the timeline as it acts, for `tasks.mjs`. */
export function makeReader() {
  /** @param {string} selector */
  function find(selector) {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
    return element;
  }
  /** @param {number} ms */
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const frame = () => new Promise(requestAnimationFrame);
  /** @param {string} selector */
  const textOf = (selector) => document.querySelector(selector)?.textContent;

  const reader = {
    find,
    rest,
    textOf,
    /**
     * Waits for an element whose text matches.
     * @param {string} selector
     */
    async see(selector, pattern = /^/) {
      for (const end = performance.now() + 180_000; textOf(selector)?.match(pattern) == null; await rest(10)) {
        if (performance.now() > end) throw new Error(`${selector} never matched ${pattern}: ${textOf(selector)?.slice(-300)}`);
      }
    },
    /**
     * @param {string} selector
     * @param {string} value
     */
    fill: (selector, value) => Object.assign(find(selector), { value }).dispatchEvent(new Event("input", { bubbles: true })),
    /** @param {string} command */
    type(command) {
      reader.fill(".prompt textarea", command);
      find(".prompt textarea").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    },
    /**
     * Acts at the start of a frame, so that the handler, style, layout and paint are one task. Waits for the lab.
     * @param {string} name
     * @param {() => unknown} action
     */
    async act(name, action) {
      await frame();
      performance.mark(name);
      action();
      await frame();
      while (textOf(".position")?.includes("working")) await frame();
      // The picture follows in a task of its own, and its frame belongs to this act.
      await rest(0);
      await frame();
      await rest(0);
    },
    /** @param {string} selector */
    press: (selector, name = "other") => reader.act(name, () => find(selector).click()),
  };
  return reader;
}
