//! A program that uses all of the first release's public API, with exact types. If it no longer
//! compiles, somebody's program doesn't either: mend the library, and never these files.
//!
//! There is a file for each public module, and in it a function for each type. A signature is held
//! by a function pointer or, if it is `const` or generic, by a function that passes its arguments on.

// Most of it is only compiled, and spells out what could be inferred.
#![allow(dead_code, clippy::type_complexity, clippy::extra_unused_lifetimes)]

use std::panic::{RefUnwindSafe, UnwindSafe};

mod api;
mod balance;
mod bots;
mod diagnostic;
mod edit;
mod formats;
mod game;
mod limits;
mod lint;
mod notation;
mod own_bot;
mod playtest;
mod render;
mod root;
mod scene;
mod shape;
mod shuffle;
mod snapshot;
mod text;

/// The traits that a private field can take away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

macro_rules! implements {
    ($type:ty, [$($bound:path),* $(,)?]) => {{
        fn check<T: $($bound +)*>() {}
        check::<$type>();
    }};
}
use implements;

/// The variants keep their numbers, which `as` and `Ord` show. New ones go at the end.
macro_rules! numbered {
    ($type:ident, [$($variant:ident),+ $(,)?]) => {
        const _: () = {
            let numbers = [$($type::$variant as usize),+];
            let mut place = 0;
            while place < numbers.len() {
                assert!(numbers[place] == place, "a released variant has moved");
                place += 1;
            }
        };
    };
}
use numbered;
