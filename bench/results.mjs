// A class's result files, each of which solves one of the book's exercises with a seed of its own.

export const EXERCISE = "full-strength";
export const SOLUTION = "sed 's/Surge: 25%/Surge: 2/; s/able: 25%/able: 0/; s/1.25/1.26/' web.yaml | kubectl apply -f -";

/** @param {number} seconds */
const after = (seconds) => ({ ms: seconds * 1000, moves: 0 });

/**
 * Commands as a lab records them, twenty seconds apart, and the moment two minutes after them.
 * @param {string[]} commands
 */
export const recorded = (commands) => ({
  inputs: commands.map((text, at) => ({ at: after(20 * (at + 1)), input: { command: { terminal: 0, text } } })),
  at: after(20 * commands.length + 120),
});

/** @param {number} students */
export function results(students) {
  const run = recorded(["kubectl get pods", "cat web.yaml", SOLUTION, "kubectl rollout status deployment/web"]);
  return Array.from({ length: students }, (_, seed) => ({
    name: `${seed}.json`,
    json: JSON.stringify({ version: 1, exercise: EXERCISE, student: `Student ${seed}`, seed, ...run }),
  }));
}
