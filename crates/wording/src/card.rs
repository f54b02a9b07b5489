//! One reason of a step, in words: what the actor saw, what it worked out, and what it did.

use api::Message;

use crate::Language;

/// One line of arithmetic. Its wording is `- {floor} :: the floor`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    pub figure: String,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub saw: String,
    /// Empty where the decision needed no arithmetic.
    pub math: Vec<Sum>,
    /// The rule that it applied, if the arithmetic does not show it.
    pub rule: String,
    pub did: String,
}

impl Language {
    pub fn card(self, message: &Message) -> Card {
        let part = |part: &str| self.find(&format!("{}.{part}", message.id)).unwrap_or_default();
        let fill = |text: &str| self.fill(text.trim(), &message.facts);
        let sum = |line: &str| {
            let (figure, label) = line.split_once("::").unwrap_or((line, ""));
            Sum { figure: fill(figure), label: fill(label) }
        };
        let math = part("math").lines().map(sum).collect();
        Card { saw: fill(part("saw")), math, rule: fill(part("rule")), did: fill(part("did")) }
    }
}
