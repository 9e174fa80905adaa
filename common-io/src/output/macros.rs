//! Our `print!` and `println!`. With `#[macro_use] extern crate common_io;` they replace the
//! standard ones in every module.
//!
//! Each ends in a statement, as the standard ones do, so that its arguments are dropped at once.

/// Like [`std::print!`], but inside `main` and `run` it may hold the text back.
#[macro_export]
macro_rules! print {
    ($($all:tt)*) => {{ $crate::__print(::std::format_args!($($all)*), false); }};
}

/// Like [`std::println!`], but inside `main` and `run` it may hold the text back.
///
/// It is quickest as `println!("{}", x)` for an integer or a `&str`, and as `println!("{:.9}", x)`
/// for an `f64`, with any number of places.
#[cfg(not(plain_scanner))]
#[macro_export]
macro_rules! println {
    () => { $crate::__print(::std::format_args!(""), true) };
    // The arm for one value must not take `name = value` for an assignment.
    ($format:literal, $name:ident = $($all:tt)*) => {{
        $crate::__print(::std::format_args!($format, $name = $($all)*), true);
    }};
    ($format:literal, $value:expr $(,)?) => {{
        match &$value {
            // A constant with this name would turn the pattern into a comparison.
            __printed_value => if !$crate::__print_quickly($format, __printed_value) {
                $crate::__print(::std::format_args!($format, *__printed_value), true)
            }
        };
    }};
    ($($all:tt)*) => {{ $crate::__print(::std::format_args!($($all)*), true); }};
}

/// Like [`std::println!`], but inside `main` and `run` it may hold the text back.
#[cfg(plain_scanner)]
#[macro_export]
macro_rules! println {
    () => { $crate::__print(::std::format_args!(""), true) };
    ($($all:tt)*) => {{ $crate::__print(::std::format_args!($($all)*), true); }};
}
