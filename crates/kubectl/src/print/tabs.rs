//! Elastic tab stops: a column is as wide as its widest cell among neighbouring lines that have that column.

use std::iter;

#[derive(Clone, Debug)]
pub struct TabWriter {
    narrowest: usize,
    padding: usize,
    /// The widest that each column has been. A table's columns never narrow while it is watched.
    widest: Option<Vec<usize>>,
}

impl TabWriter {
    /// The spacing of `kubectl get`.
    pub fn for_tables() -> Self {
        Self { narrowest: 6, padding: 3, widest: Some(Vec::new()) }
    }

    /// The spacing of `kubectl describe` and `kubectl rollout history`.
    pub fn for_descriptions() -> Self {
        Self { narrowest: 0, padding: 2, widest: None }
    }

    /// Replaces each tab with the spaces that reach the next column, and spells out what would move a cursor.
    pub fn align(&mut self, text: &str) -> String {
        let text = text.replace('\x1b', "^[").replace('\r', "\\r");
        let lines: Vec<Vec<&str>> = text.split('\n').map(|line| line.split('\t').collect()).collect();
        let mut widths: Vec<Vec<usize>> = lines.iter().map(|cells| self.own_widths(cells)).collect();
        let mut blocks = vec![widths.as_mut_slice()];
        for column in 0.. {
            blocks = blocks.into_iter().flat_map(|block| block.split_mut(|line| line.len() <= column)).collect();
            blocks.retain(|block| !block.is_empty());
            if blocks.is_empty() {
                break;
            }
            for block in &mut blocks {
                let width = self.remember(column, block.iter().map(|line| line[column]).max().unwrap_or_default());
                block.iter_mut().for_each(|line| line[column] = width);
            }
        }
        let mut aligned = String::with_capacity(text.len() * 2);
        for (cells, widths) in iter::zip(lines, widths) {
            for (cell, width) in iter::zip(cells, widths.into_iter().chain([0])) {
                aligned.push_str(cell);
                aligned.extend(iter::repeat_n(' ', width.saturating_sub(cell.chars().count())));
            }
            aligned.push('\n');
        }
        aligned.pop();
        aligned
    }

    /// The last cell of a line ends in no tab, and so belongs to no column.
    fn own_widths(&self, cells: &[&str]) -> Vec<usize> {
        cells[..cells.len() - 1].iter().map(|cell| self.narrowest.max(cell.chars().count() + self.padding)).collect()
    }

    fn remember(&mut self, column: usize, width: usize) -> usize {
        let Some(widest) = &mut self.widest else { return width };
        widest.resize(widest.len().max(column + 1), 0);
        widest[column] = widest[column].max(width);
        widest[column]
    }
}

#[cfg(test)]
mod tests {
    use super::TabWriter;

    #[test]
    fn a_line_without_a_tab_ends_the_column() {
        let aligned = TabWriter::for_descriptions().align("a:\t1\nlong:\t2\ntitle\nb:\t3\n");
        assert_eq!(aligned, "a:     1\nlong:  2\ntitle\nb:  3\n");
    }

    #[test]
    fn a_watched_table_keeps_its_widths() {
        let mut table = TabWriter::for_tables();
        assert_eq!(table.align("a-long-name\t1\n") + &table.align("b\t2\n"), "a-long-name   1\nb             2\n");
    }
}
