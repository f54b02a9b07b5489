language: English
contents: Contents
beyond: More
chapter: Chapter {number}
appendix: Appendix {number}
chapters: Chapters
previous: Previous
next: Next
playground: Playground
glossary: Glossary
shared: Shared lab
dark_theme: Dark theme
skip_to_lab: Skip to the lab
back_to_text: Back to the text
close: Close
search: Search
search_the_book: Search the book
found: "Sections found: {count}"
search_failed: The search index could not be loaded. Check your connection.

lab: Lab
layout: Layout
show_text: Text
show_both: Both
show_lab: Lab
loading: Starting a cluster in your browser…
unavailable: The lab could not start. It needs WebAssembly, which may be blocked here, or its download failed. You can still read every chapter and answer its questions.
crashed: The simulator has stopped because of a fault of its own; you did nothing wrong. Your files are below. Reloading starts this lab afresh, and brings them back if this browser can save them.
crash_details: Details for a bug report
reload: Reload

run: Run
predict: Predict
check: Check
run_and_see: Run and see
right: Right.
wrong: "Not quite. The answer:"

ceiling: Ceiling
floor: Floor
bounds:
  at_most: Pods wanted at most
  at_least: available at least
  rounded_up: "{percent} of {replicas} is {exact}, rounded up to {pods}"
  rounded_down: "{percent} of {replicas} is {exact}, rounded down to {pods}"
  exactly: "{percent} of {replicas} is exactly {pods}"
  raised: Both come to 0, which would leave no room to move, so the controller lets 1 Pod be unavailable.
  capped: No more Pods can be unavailable than there are replicas.
  both_zero: "The API server refuses this: with no surge and nothing unavailable, the rollout could never take a first step."
  over_100: "The API server refuses this: maxUnavailable cannot be more than 100%."
  bad_replicas: This figure takes from 1 to {most} replicas.
  bad_amount: Write a whole number such as 1, or a percentage such as 25%, up to {most} Pods.
  must_stay: must stay available
  may_go: may be unavailable
  surge: surge
  less: Decrease {name}
  more: Increase {name}
race:
  start: Start the race
  finish: Skip to the end
  lane: Strategy of lane {number}
  strategy: Strategy
  seconds: Seconds
  most_pods: Most Pods
  fewest_available: Fewest available
  failed_requests: Failed requests
  old: old version
  new: new version
  unready: starting or stopping
  over: The race is over.

share:
  button: Share
  link: Link to this lab
  copied: Link copied. It replays everything that you have done here.
  copy: Copy this link. It replays everything that you have done here.
  too_large: This lab is too large to fit in a link. Download its files from the editor instead.
notice:
  dismiss: Dismiss
  download: Download the saved data
  overwrite: Save this one instead
  replaying: Replaying…
  stop: Stop here
  shared: This lab came from a link. Your own labs are untouched. What you do here is not saved, so use Share to keep it.
  bad_link: This link is damaged or incomplete, so the lab could not be opened. It may have been cut short when it was copied.
  too_large: This link holds more than a lab can, so it was not opened.
  newer: This lab was saved by a newer release of the book, and cannot be opened here.
  bad_setup: This lab's set-up script failed or took too long, so the cluster is empty. The lab's files are here.
  differs: The simulator has changed since this lab was saved. Every file and command was replayed, but the outcome is not the same.
  damaged: Your saved work in this lab could not be read, so the lab has started afresh. The saved data has been set aside.
  unsaved: This browser's storage is blocked or full, so your work here will not survive a reload. Use Share to keep it as a link.
  other_tab: Another tab has saved different work in this lab, so what you do here is not being saved.
