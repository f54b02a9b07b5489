//! A class's marks as CSV that is safe to open in a spreadsheet.

use wording::Language;

use crate::{Mark, Row};

/// The same in every language, for whatever imports the file.
const HEADINGS: &str =
    "file,student,score,solved,goals_met,goals,answers_right,questions,hints,saw_solution,seed,seconds,notes,error";

/// Well under the 32,767 characters that a spreadsheet's cell holds.
const LONGEST_CELL: usize = 8000;

/// It begins with a byte order mark, without which Excel garbles Chinese names.
pub fn csv(rows: &[Row], language: Language) -> String {
    let mut text = format!("\u{feff}{HEADINGS}\r\n");
    for Row { file, outcome } in rows {
        let rest = match outcome {
            Ok(mark) => cells(mark, language).join(",") + ",",
            Err(problem) => ",".repeat(HEADINGS.matches(',').count() - 1) + &text_cell(&problem.say(language)),
        };
        text += &format!("{},{rest}\r\n", text_cell(file));
    }
    text
}

impl Mark {
    /// Rounded down, so that 100 always means solved.
    pub fn percent(&self) -> u32 {
        (self.score * 100.0 + 1e-9) as u32
    }

    /// Each unmet goal, and each note.
    pub fn remarks(&self, language: Language) -> String {
        let unmet = self.goals.iter().zip(1..).filter(|(finding, _)| !finding.is_met());
        let unmet = unmet.map(|(finding, goal): (_, i64)| {
            language.say("exercise.unmet", &[("goal", goal.into()), ("text", finding.say(language).into())])
        });
        let notes = self.notes.iter().map(|note| language.text(note.message().id).to_owned());
        unmet.chain(notes).collect::<Vec<_>>().join(" ")
    }
}

fn cells(mark: &Mark, language: Language) -> [String; 12] {
    [
        text_cell(&mark.student),
        mark.percent().to_string(),
        mark.solved.to_string(),
        mark.goals.iter().filter(|finding| finding.is_met()).count().to_string(),
        mark.goals.len().to_string(),
        mark.answers.iter().filter(|is_right| **is_right).count().to_string(),
        mark.answers.len().to_string(),
        mark.hints.to_string(),
        mark.saw_solution.to_string(),
        mark.seed.to_string(),
        mark.seconds.to_string(),
        text_cell(&mark.remarks(language)),
    ]
}

/// A spreadsheet runs a cell that begins like a formula, even in quotes, so such a cell gets an apostrophe. So does
/// what follows a semicolon, where a spreadsheet in much of Europe would begin a new cell.
fn text_cell(text: &str) -> String {
    let line = text[..text.floor_char_boundary(LONGEST_CELL)].replace(char::is_control, " ");
    let defuse = |piece: &str| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if is_formula { "'" } else { "" }, piece.replace('"', "\"\""))
    };
    format!("\"{}\"", line.split_inclusive([';', ',']).map(defuse).collect::<String>())
}
