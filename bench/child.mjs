import { execFileSync } from "node:child_process";

/**
 * Runs a script of this folder in a fresh process, which must succeed, and gives the JSON that it prints.
 * @param {string} script
 * @param {(string | number)[]} values
 * @returns {unknown}
 */
export function inFreshProcess(script, ...values) {
  const command = [`${import.meta.dirname}/${script}`, ...values.map(String)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}
