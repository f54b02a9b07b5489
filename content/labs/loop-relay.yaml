title: {en: The relay in slow motion, zh: 慢放一场接力}
view: {paused: true, instruments: [relay, reasoning, log]}
scenario: {}
