//! Printing a list.

#[cfg(not(plain_scanner))]
use super::{digits::push_integer, one_value::as_integer};
use std::fmt::{self, Display};

/// Prints the `items` with `separator` between them. A format such as `{:.2}` holds for each item.
///
/// ```
/// use common_io::joined;
///
/// assert_eq!(joined(1..=3, " ").to_string(), "1 2 3");
/// assert_eq!(format!("{:.1}", joined(&[0.5, 2.0], ", ")), "0.5, 2.0");
/// ```
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> Joined<'_, T> {
    // An iterator would be used up by the first print.
    Joined(items.into_iter().collect(), separator)
}

pub struct Joined<'a, T>(Vec<T>, &'a str);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(not(plain_scanner))]
        if self.0.first().and_then(as_integer).is_some() && f.width().is_none() && !f.sign_plus() {
            return self.write_integers(f);
        }
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(self.1)?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}

#[cfg(not(plain_scanner))]
impl<T> Joined<'_, T> {
    /// The quick way, for integers with no format. We collect many before we write them.
    fn write_integers(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        for (index, number) in self.0.iter().filter_map(as_integer).enumerate() {
            let is_last = index + 1 == self.0.len();
            push_integer(&mut text, number < 0, number.unsigned_abs() as u64, 0);
            text.pop();
            if !is_last {
                text.extend(self.1.bytes());
            }
            if is_last || text.len() > 4096 {
                f.write_str(std::str::from_utf8(&text).or(Err(fmt::Error))?)?;
                text.clear();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::joined;
    use itertools::Itertools;

    #[test]
    fn integers_are_joined_as_any_other_items_are() {
        for count in [0, 1, 2, 5000] {
            let numbers = (0..count).map(|it| it * 1_000_003 - 7_i64).collect_vec();
            let (ours, theirs) = (joined(&numbers, "、"), || numbers.iter().format("、"));
            assert_eq!(
                format!("{ours} {ours:+} {ours:03}"),
                format!("{} {:+} {:03}", theirs(), theirs(), theirs())
            );
        }
        assert_eq!(joined("ab".chars(), "-").to_string(), "a-b");
    }
}
