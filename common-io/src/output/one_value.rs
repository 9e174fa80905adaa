//! The quick ways for `println!` with one value, which do without the standard formatting.
//!
//! We ask for the type of the value at run time, and the compiler works out the answer. A choice by
//! traits would refuse a program in which that type becomes known only further down.
#![allow(unsafe_code)]

use super::digits::{push_decimal, push_integer};
use super::stdout::with_buffer;
use std::any::TypeId;
use std::marker::PhantomData;
use std::mem::{transmute, transmute_copy};

/// Prints `value` in that `format`, and a line end. If there is no quick way, it gives `false`.
#[doc(hidden)]
#[inline(always)]
pub fn __print_quickly<T: ?Sized>(format: &str, value: &T) -> bool {
    if let Some(&number) = downcast(value) {
        let places =
            format.strip_prefix("{:.").and_then(|rest| rest.strip_suffix('}')?.parse().ok());
        return places.map_or(false, |places| print(|text| push_decimal(text, number, places)));
    }
    let string = downcast(value).or_else(|| downcast(value).map(String::as_str));
    format == "{}"
        && match (as_integer(value), string) {
            (Some(number), _) => print(|text| {
                push_integer(text, number < 0, number.unsigned_abs() as u64, b'\n');
                true
            }),
            (_, Some(string)) => print(|text| {
                text.extend_from_slice(string.as_bytes());
                text.push(b'\n');
                true
            }),
            _ => false,
        }
}

#[inline(always)]
fn print(push: impl FnOnce(&mut Vec<u8>) -> bool) -> bool {
    with_buffer(|buffer| {
        let is_printed = push(&mut buffer.text);
        buffer.hold_at_most(buffer.macro_limit);
        is_printed
    })
}

/// `value`, if it has one of the usual integer types.
#[inline(always)]
pub fn as_integer<T: ?Sized>(value: &T) -> Option<i128> {
    macro_rules! try_each {
        ($($int:ty)*) => { None$(.or(downcast(value).map(|&number: &$int| number as i128)))* };
    }
    try_each!(i32 i64 u32 u64 usize)
}

/// `value` as a `U`, if `T` is `U` or `&U`. The type `U` must have no lifetime in it.
#[inline(always)]
fn downcast<T: ?Sized, U: ?Sized + 'static>(value: &T) -> Option<&U> {
    if type_id::<T>() == TypeId::of::<U>() {
        // SAFETY: `T` is `U`.
        Some(unsafe { transmute_copy::<&T, &U>(&value) })
    } else if type_id::<T>() == TypeId::of::<&U>() {
        // SAFETY: `T` is a reference to a `U`, which lives at least as long as `value`.
        Some(unsafe { *transmute_copy::<&T, &&U>(&value) })
    } else {
        None
    }
}

/// `TypeId::of`, also for a type that borrows. Lifetimes do not count.
#[inline(always)]
fn type_id<T: ?Sized>() -> TypeId {
    trait HasId {
        fn id(&self) -> TypeId
        where
            Self: 'static;
    }
    impl<T: ?Sized> HasId for PhantomData<T> {
        fn id(&self) -> TypeId
        where
            Self: 'static,
        {
            TypeId::of::<T>()
        }
    }
    // SAFETY: only the lifetime changes, and a `PhantomData` holds nothing that could outlive it.
    unsafe { transmute::<&dyn HasId, &(dyn HasId + 'static)>(&PhantomData::<T>) }.id()
}

#[cfg(test)]
mod tests {
    use super::downcast;

    #[test]
    fn a_value_is_known_by_its_own_type_and_through_one_reference() {
        let text = String::from("word");
        assert_eq!([downcast::<_, i64>(&-7_i64), downcast(&&-7_i64)], [Some(&-7); 2]);
        assert_eq!([downcast::<_, str>(&text[1..]), downcast(&&text[1..])], [Some("ord"); 2]);
        assert_eq!([downcast::<_, i64>(&7_u64), downcast(&&&7_i64), downcast("7")], [None; 3]);
    }
}
