//! Printing a list.

use super::digits::push_integer;
use super::one_value::as_integer;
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
        let is_plain = f.width().is_none() && !f.sign_plus();
        // Plain integers are collected here, and written many at a time.
        let mut text = Vec::new();
        for (index, item) in self.0.iter().enumerate() {
            let is_last = index + 1 == self.0.len();
            let separator = if is_last { "" } else { self.1 };
            if let Some(number) = as_integer(item).filter(|_| is_plain) {
                push_integer(&mut text, number < 0, number.unsigned_abs() as u64, 0);
                text.pop();
                text.extend(separator.bytes());
                if is_last || text.len() > 4096 {
                    f.write_str(std::str::from_utf8(&text).or(Err(fmt::Error))?)?;
                    text.clear();
                }
            } else {
                item.fmt(f)?;
                f.write_str(separator)?;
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
