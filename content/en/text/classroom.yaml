at_line: "Line {line}: {text}"
start: Start
continue: Continue
go_to_lab: Go to the lab
solved: Solved.
goals_met: "{some} of {all} {all|goal|goals} met"
goal_broken: A goal is broken. Go Back to before that, or Reset.
questions_left: Now the questions.
watching: Replaying the solution. Your own work is untouched.
finding: What the check found
mend: Go Back to before that, or start over.

goal:
  waiting: "Not checked yet: "
  met: "Met: "
  unmet: "Not met: "
  broken: "Broken: "
  unsteady: "Not steady: "

hint: Hint
next_hint: Next hint
no_more_hints: No more hints
hint_of: Hint {some} of {all}
watch: Solution
solution: Solution
back_to_work: Back to my work
start_over: Start over
hand_in: Hand in…
about_result: The result file holds your commands, files and answers, and whether you used hints or the solution. Your instructor replays it to grade it.
your_name: Your name
download: Download the result
on_paper: The whole book on one page, to print
one_file: Download the book as one file

warning:
  unsaved: This browser's storage is blocked or full, so your progress will not survive a reload. Export it from the progress page.
  damaged: Part of your saved progress could not be read. It has been set aside, and an export from the progress page includes it.

progress:
  title: Progress
  intro: This is kept in your browser, and sent nowhere. To take your answers and scores to another browser, export them here and import them there.
  exercises: exercises solved
  questions: questions right
  question: Question {number}
  export: Export
  import: Import
  reset: Reset…
  reset_what: Reset {chapter}
  sure: Forget this chapter's answers, scores and work on exercises?
  forget: Forget them
  keep: Keep them

embed:
  too_long: This work is too long for the learning platform to keep. Your score is kept, but you would have to start again on your next visit. Use Hand in to keep a copy.
  not_taken: The learning platform did not accept your score. Use Hand in to keep a copy of your work.
  not_resumed: The work that the learning platform kept could not be read, so this starts afresh. Your score there stands.
  task: The task
  figure: Figure

instructors:
  title: For instructors
  intro: Everything here runs in the browser. There is no server to set up and no account to make, for you or for your students.
  builder: Set up a cluster, say what must become of it, and leave with a link, one HTML file or a SCORM package.
  grading: Replay the result files that a class hands in, and get the marks as a spreadsheet.
  embed: Embed a part of the book
  about_embed: A frame reports its height to Canvas, and an exercise reports its score and state by the SPLICE protocol.
  what: What to embed
  exercises: Exercises
  labs: Labs
  figures: Figures

snippet:
  theme: Theme
  auto: The reader's own
  light: Light
  dark: Dark
  link: Link
  iframe: To paste in a page
  copy_link: Copy the link
  copy_iframe: Copy the iframe
  visit: Open in a new tab
  from_file: This book is a file on your computer, so these addresses will work only here. Use a hosted copy of the book to make addresses for others.

builder:
  title: Build an exercise
  intro: Five steps, with a lab to work in. Your draft is kept in this browser.
  unsaved: This browser's storage is blocked or full, so your draft will not survive a reload. Copy or download its file.
  open: Open a file
  new: New draft
  describe: Say what it is
  name: Title
  id: Id, for the names of files
  brief: The task, in Markdown
  set_up: Set up the start
  about_start: Use the lab to make the cluster that students should find, then capture it. Commands that failed or only looked are left out.
  capture: Capture the lab as the start
  workbench: Show the set-up lab
  setup: Set-up script
  files: "Files: "
  goals: Add goals
  about_goals: A goal looks at the cluster, never at what was typed, so any way of getting there passes.
  goal_title: What the student reads
  measure: Look at
  get: A field of
  count: The number of
  run: The output of
  failedRequests: Failed requests to
  target: Object, command or Service
  selector: Labels, if any
  jsonpath: JSONPath
  expect: Expect
  equals: Equal to
  notEquals: Not equal to
  atLeast: At least
  atMost: At most
  contains: Containing
  lacks: Not containing
  matches: Matching
  unchanged: Unchanged
  value: Value
  when: When
  end: In the end
  throughout: Throughout
  add_goal: Add a goal
  remove: Remove
  solve: Solve it
  about_solve: Preview the exercise as a student gets it, solve it in the lab, and record what you did. Preview again to record a mistake that must not pass.
  preview: Preview
  record_solution: Record as the solution
  record_wrong: Record as a wrong attempt
  solution: Solution script
  wrong: A wrong attempt
  add_hint: Add a hint
  hint: Hint
  explanation: Explanation, shown once it is solved
  leave: Take it with you
  about_file: "This file is the whole exercise. Edit it here to add what the form lacks: questions, numbers that vary, nodes, images or a second language. A change in the form rewrites it, without its comments."
  source: The exercise's file
  check: Check it
  save_file: Download the file
  save_page: One HTML file
  save_scorm: SCORM 1.2 zip

grading:
  title: Grade results
  intro: Each result file is replayed here, on your computer, and judged afresh. A replay proves a valid solution, not who made it.
  exercise: The exercise
  built_in: One of the book's
  choose: Choose…
  own: Or open your own file
  results: The results
  add: Add result files
  drop: or drop them on this page
  file: File
  student: Student
  score: Score
  help: Help used
  notes: Notes
  csv: Download CSV
  clear: Clear

phrase:
  exercise_new: Not started
  exercise_tried: Started
  exercise_done: Solved
  question_new: not answered
  question_tried: wrong
  question_done: right
  too_large: "{name} is over the limit of 4 MiB."
  not_progress: This is not a progress file. Nothing was changed.
  newer_progress: This file is from a newer release of the book. Nothing was changed.
  imported: "Imported: {taken}. Already as good here: {kept}. Damaged or not in this book: {skipped}."
  no_exercise: That exercise could not be loaded. Check the address and your connection.
  bad_race: A race has 1 to {replicas} replicas and up to {lanes} strategies, such as 1/0,Recreate.
  copied: Copied.
  copy_by_hand: This page may not use the clipboard. The text is selected, for you to copy.
  nothing_done: Nothing has been changed in the lab yet.
  preview_first: Preview the exercise first, and work in its lab.
  replace_draft: Replace the draft that is here?
  captured: Captured. You can edit the script.
  recorded: Recorded. You can edit the script.
  checking: Checking…
  checked: "It is sound: the start is unsolved, the solution passes on every seed tried, and no wrong attempt does."
  grading_against: Grading against `{id}`.
  choose_exercise: Choose the exercise that these results are for.
  graded: Graded {done} of {all}.
  hints_used: "Hints: {count}"
  saw_solution: Saw the solution
