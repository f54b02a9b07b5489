exercise: Exercise
question: Question
goals: Goals
throughout: throughout
paper:
  about: This is the text of the book, with what each command prints. The labs, and the exercises' clusters, run in the interactive edition.
  solutions: Hints and solutions
in_field: "`{field}`: {text}"
on_seed: "With seed {seed}: {text}"
comparison: Expected {expected}, but saw {text}.
broken: "Broken {seconds} s after the start. {text}"
unsteady: "It holds now, but within {seconds} s it would not. {text}"
unmet: "Goal {goal}: {text}"
expected:
  Equals: "`{value}`"
  Empty: nothing
  NotEquals: anything but `{value}`
  NotEmpty: a value
  AtLeast: at least {value}
  AtMost: at most {value}
  Contains: something with `{value}` in it
  Lacks: something without `{value}` in it
  Matches: a match for `{value}`
  Unchanged: "`{value}`, as it was"
seen:
  Value: "`{value}`"
  Nothing: nothing
  FailedRequests: "{count} failed {count|request|requests}"
  Missing: "`{object}` was not found."
  NoneFound: No matching `{resource}` were found.
  NoTraffic: No traffic is going to `{service}`.
  Failed: "The check ended with status {status}: `{output}`"
  FailedSilently: The check ended with status {status}.
  Stuck: "The check did not end: {reason}."
  TooMuchOutput: The check printed more than the limit of {kibibytes} KiB.
  TooCostly: The cluster is too busy to check this within the simulator's limit.
note:
  OtherEdition: It was made with another edition of this exercise.
  OtherOutcome: The replay ended in another state than the file records.
flaw:
  TooLarge: This is over the limit of {kibibytes} KiB.
  TooMany: There can be at most {most} of these.
  NotUtf8: Save the file as UTF-8.
  Version: This file is of version {found}, and this release reads version 1.
  Missing: The field `{field}` is missing.
  Unknown: "There is no field `{field}` here. The fields are: {known}."
  Misplaced: "`{field}` means nothing beside `{beside}`."
  WantsText: This must be text. Put it in quotes if it begins with `{` or `[`, or holds a colon and a space.
  WantsQuotes: Put this in quotes, or YAML reads it as a number or as true or false.
  WantsList: This must be a list.
  WantsMap: This must be a map of fields.
  WantsFlag: This must be `true` or `false`.
  WantsNumber: This must be a whole number from {least} to {most}.
  WantsQuantity: This must be a number, or a quantity such as `500m` or `64Mi`.
  WantsOneOf: "This must be one of: {choices}."
  WantsId: An id has 1 to 63 lower-case letters, digits and dashes.
  WantsLanguage: "`{code}` is not a language's code, such as `en` or `zh`. A text that holds a colon, or a comma inside braces, needs quotes."
  WantsValues: "This must be a list of values, or a range such as `{from: 3, to: 6}`."
  WantsCondition: This must be a JSONPath and a value, such as `.status.phase=Running`.
  WantsSim: This must be the first words of a `sim` command, such as `sim node add`.
  WantsExpectation: Say what is expected, with a field such as `equals` or `atLeast`.
  Malformed: "{reason}"
  NoSuchValue: "`{expression}` is not a name under `vary`, nor a sum of such whole numbers."
  NothingToDo: An exercise needs a goal or a question.
  OneMeasure: "A goal has exactly one of: {measures}."
  OneRightChoice: A question needs two or more different choices, of which exactly one is right.
  RunThroughout: A script cannot be checked throughout. Use `get`, `count` or `failedRequests`.
  Setup: "The set-up did not finish: {reason}"
  BrokenAtStart: Goal {goal} is broken before the reader does anything. {finding}
  CostlyGoals: Judging the goals takes more than the simulator's limit of steps. Shorten their scripts, or use fewer Pods.
  SolvesItself: The goals are met without the reader doing anything.
  CommandFails: "`{command}` failed: {output}"
  CommandHangs: "`{command}` had not ended after a simulated day."
  TooMuchWork: The run takes more than the limit of {most} steps and writes.
  Unsolved: The solution does not meet goal {goal}. {finding}
  WrongPasses: This wrong attempt meets every goal.
  WrongMeets: This wrong attempt should miss goal {goal}, but meets it.
  Unmeasured: The prediction could not be run. {reason}
  NotAChoice: The lab answers `{seen}`, which is not among the choices.
  NotASite: "The built site is incomplete or from another release: it lacks `{lacking}`."
  NotAResult: This is not a result file.
  OutOfRange: The result has over {inputs} inputs, or a time that no run can reach.
  OtherExercise: This is a result for `{found}`, not for `{wanted}`.
  OtherSeed: This result has seed {found}, and the exercise fixes it at {wanted}.
