//! `name=value`, `name[index]+=value` and `name=(a b)`.

use super::{Expander, Expansion};
use crate::escapes;
use crate::syntax::{Assigned, Assignment, Part, Target, Word};
use crate::variables::Key;

impl Expander<'_, '_> {
    pub fn assign(&mut self, Assignment { target, value }: &Assignment) -> Expansion<()> {
        let word = match value {
            Assigned::Scalar(word) => word,
            Assigned::Array(elements) => return self.assign_array(target, elements),
        };
        let name = &*target.name;
        let key = target.index.as_ref().map_or(Ok(Key::Index(0)), |index| self.key(name, index))?;
        let value = self.string(word)?;
        if self.cx.is_set("xtrace") {
            self.traces
                .push(format!("{name}={}", if value.is_empty() { String::new() } else { escapes::quoted(&value) }));
        }
        let value = if target.appends { self.cx.appended(name, &key, &value) } else { value };
        Ok(self.cx.assign_element(name, key, &value)?)
    }

    fn assign_array(&mut self, target: &Target, elements: &[(Option<Word>, Word)]) -> Expansion<()> {
        let mut array = self.cx.task.scope.variables.get(&target.name).cloned().unwrap_or_default();
        // `readonly list=(a b)` is declared first and filled after, so an empty array can still be filled.
        if array.bytes() > 0 {
            self.cx.check_writable(&target.name)?;
        }
        if !target.appends {
            array.clear();
        }
        for (key, word) in elements {
            if let Some(key) = key {
                array.insert(self.key(&target.name, key)?, &self.string(word)?);
                continue;
            }
            for field in self.fields(std::slice::from_ref(word))? {
                array.insert(Key::Index(array.next_index()), &field);
            }
        }
        Ok(self.cx.store_variable(&target.name, array)?)
    }

    pub(super) fn key(&mut self, name: &str, index: &[Part]) -> Expansion<Key> {
        let index = self.string(index)?;
        Ok(self.cx.key(name, &index)?)
    }
}
