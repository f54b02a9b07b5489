//! An ordered map whose clones share what neither has changed.

use std::borrow::Borrow;
use std::rc::Rc;

/// A run is split when it grows past this.
const LONGEST_RUN: usize = 48;

/// Entries in runs, none empty. The first change after a clone copies the list of runs and one run.
#[derive(Clone)]
pub struct Sorted<K, V = ()> {
    runs: Rc<Vec<Run<K, V>>>,
    len: usize,
}

type Run<K, V> = Rc<Vec<(K, V)>>;

impl<K, V> Default for Sorted<K, V> {
    fn default() -> Self {
        Self { runs: Rc::default(), len: 0 }
    }
}

impl<K: Ord + Clone, V: Clone> Sorted<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let (run, at) = self.locate(key).ok()?;
        Some(&self.runs[run][at].1)
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        let (run, at) = self.locate(key).ok()?;
        Some(&mut self.run_mut(run)[at].1)
    }

    /// Gives the value that this one replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.locate(&key) {
            Ok((run, at)) => return Some(std::mem::replace(&mut self.run_mut(run)[at].1, value)),
            Err(_) if self.is_empty() => self.runs = Rc::new(vec![Rc::new(vec![(key, value)])]),
            Err((run, at)) => {
                let entries = self.run_mut(run);
                entries.insert(at, (key, value));
                if entries.len() > LONGEST_RUN {
                    let upper = entries.split_off(LONGEST_RUN / 2);
                    Rc::make_mut(&mut self.runs).insert(run + 1, Rc::new(upper));
                }
            }
        }
        self.len += 1;
        None
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let (run, at) = self.locate(key).ok()?;
        let (_, value) = self.run_mut(run).remove(at);
        if self.runs[run].is_empty() {
            Rc::make_mut(&mut self.runs).remove(run);
        }
        self.len -= 1;
        Some(value)
    }

    /// The values of keys that come in order. A key that is next after the one before it costs no search.
    pub fn values_of<'a>(&'a self, keys: impl Iterator<Item = &'a K>) -> impl Iterator<Item = &'a V> {
        let mut onwards = self.entries_from(0, 0);
        keys.filter_map(move |key| {
            let next = onwards.next().filter(|(next, _)| next == key);
            let (_, value) = next.or_else(|| {
                let (run, at) = self.locate(key).ok()?;
                onwards = self.entries_from(run, at);
                onwards.next()
            })?;
            Some(value)
        })
    }

    pub fn first(&self) -> Option<&K> {
        Some(&self.runs.first()?[0].0)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(K, V)> {
        self.entries_from(0, 0)
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// The entries of `first` and of every later key.
    pub fn iter_from(&self, first: &K) -> impl Iterator<Item = &(K, V)> + use<'_, K, V> {
        let (Ok((run, at)) | Err((run, at))) = self.locate(first);
        self.entries_from(run, at)
    }

    fn entries_from(&self, mut run: usize, mut at: usize) -> impl Iterator<Item = &(K, V)> {
        std::iter::from_fn(move || {
            if at == self.runs.get(run)?.len() {
                (run, at) = (run + 1, 0);
            }
            at += 1;
            self.runs.get(run)?.get(at - 1)
        })
    }

    /// The run and the place in it where `key` is, or else where it would go.
    fn locate<Q: Ord + ?Sized>(&self, key: &Q) -> Result<(usize, usize), (usize, usize)>
    where
        K: Borrow<Q>,
    {
        let later = self.runs.get(1..).ok_or((0, 0))?;
        let run = later.partition_point(|run| run[0].0.borrow().cmp(key).is_le());
        self.runs[run]
            .binary_search_by(|(other, _)| other.borrow().cmp(key))
            .map(|at| (run, at))
            .map_err(|at| (run, at))
    }

    fn run_mut(&mut self, run: usize) -> &mut Vec<(K, V)> {
        Rc::make_mut(&mut Rc::make_mut(&mut self.runs)[run])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_map_and_so_do_its_clones() {
        let (mut dice, mut clones) = (fastrand::Rng::with_seed(1), Vec::new());
        let (mut ours, mut theirs) = (Sorted::default(), BTreeMap::new());
        for turn in 0..12_000 {
            let (key, is_filling) = (dice.u32(..400), turn / 3000 % 2 == 0);
            match is_filling && dice.u8(..4) > 0 {
                true => assert_eq!(ours.insert(key, turn), theirs.insert(key, turn)),
                false => assert_eq!(ours.remove(&key), theirs.remove(&key)),
            }
            if turn % 50 == 0 {
                clones.push((ours.clone(), theirs.clone(), dice.u32(..410)));
            }
        }
        for (ours, theirs, key) in clones {
            assert_eq!(
                (ours.len(), ours.first(), ours.get(&key)),
                (theirs.len(), theirs.keys().next(), theirs.get(&key))
            );
            assert!(ours.keys().eq(theirs.keys()));
            assert!(ours.iter_from(&key).map(|(key, value)| (key, value)).eq(theirs.range(key..)));
            let keys: Vec<_> = (0..400).filter(|_| dice.u8(..4) > 0).collect();
            assert!(ours.values_of(keys.iter()).eq(keys.iter().filter_map(|key| theirs.get(key))));
        }
    }
}
