//! The quick ways for `println!` with one value, which do without the standard formatting.
//!
//! We ask for the name of the value's type, and the compiler works out the answer. A choice by
//! traits would refuse a program in which that type becomes known only further down.

use super::digits::{push_decimal, push_integer};
use super::held::{add, push_bytes};
use super::stdout::is_holding;
use std::any::type_name;

/// Prints `value` in that `format`, and a line end. If there is no quick way, it gives `false`.
#[doc(hidden)]
#[inline(always)]
pub fn __print_quickly<T: ?Sized>(format: &str, value: &T) -> bool {
    if let Some(number) = as_integer(value).filter(|_| format == "{}" && is_holding()) {
        add(|buffer| push_integer(buffer, number < 0, number.unsigned_abs() as u64, b'\n'));
        return true;
    }
    if let Some(text) = as_primitive::<T, str>(value).filter(|_| format == "{}" && is_holding()) {
        add(|buffer| {
            push_bytes(buffer, text.as_bytes());
            buffer.push(b'\n');
        });
        return true;
    }
    match as_primitive::<T, f64>(value).filter(|_| is_holding()) {
        Some(&number) => places_in(format)
            .map_or(false, |places| add(|buffer| push_decimal(buffer, number, places))),
        None => false,
    }
}

/// The 9 of `{:.9}`.
#[inline(always)]
fn places_in(format: &str) -> Option<u32> {
    format.strip_prefix("{:.")?.strip_suffix('}')?.parse().ok()
}

/// `value`, if it has one of the usual integer types.
#[inline(always)]
pub fn as_integer<T: ?Sized>(value: &T) -> Option<i128> {
    macro_rules! try_each {
        ($($int:ty)*) => { None$(.or(as_primitive::<T, $int>(value).map(|&number| number as i128)))* };
    }
    try_each!(i32 i64 u32 u64 usize)
}

/// A type that is built into the language. Its name has no path, as that of any other type has.
/// So no other type has the same name.
trait Primitive: 'static {}
impl Primitive for i32 {}
impl Primitive for i64 {}
impl Primitive for u32 {}
impl Primitive for u64 {}
impl Primitive for usize {}
impl Primitive for f64 {}
impl Primitive for str {}

/// `value` as a `P`, if `T` is `P` or `&P`. Safe code can ask that only of a type that borrows nothing.
#[allow(unsafe_code)]
#[inline(always)]
fn as_primitive<T: ?Sized, P: Primitive + ?Sized>(value: &T) -> Option<&P> {
    let pointer: *const &P = if type_name::<T>() == type_name::<P>() {
        (&value as *const &T).cast()
    } else if type_name::<T>() == type_name::<&P>() {
        (value as *const T).cast()
    } else {
        return None;
    };
    // SAFETY: the names show that `pointer` leads to a `&P`. That is `value` itself, or else it
    // is what `value` refers to, and so lives at least as long.
    Some(unsafe { *pointer })
}

#[cfg(test)]
mod tests {
    use super::{as_integer, as_primitive};

    #[test]
    fn a_value_is_known_by_its_own_type_and_through_one_reference() {
        let text = String::from("word");
        assert_eq!([as_integer(&-7_i64), as_integer(&&-7_i32)], [Some(-7); 2]);
        assert_eq!(
            [as_primitive::<_, str>(&text[1..]), as_primitive(&&text[1..])],
            [Some("ord"); 2]
        );
        assert_eq!(
            [as_primitive::<_, i64>(&7_u64), as_primitive(&&&7_i64), as_primitive("7")],
            [None; 3]
        );
    }

    #[test]
    fn a_type_that_only_has_the_name_of_an_integer_is_none() {
        #[allow(non_camel_case_types)]
        struct i64;
        assert_eq!(as_integer(&i64), None);
    }
}
