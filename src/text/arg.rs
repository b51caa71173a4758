//! The values that a message can show.

use fluent_bundle::FluentValue;

use crate::content::{Chapter, ChapterNumber, Coins};
use crate::rules::escape::{Code, Minute};

/// Numbers stay numbers, so that they choose the plural form. Fluent's own value is several times larger, and hundreds
/// of places make one.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Words(&'a str),
    Number(f64),
}

impl<'a> From<Arg<'a>> for FluentValue<'a> {
    fn from(arg: Arg<'a>) -> Self {
        match arg {
            Arg::Words(words) => words.into(),
            Arg::Number(number) => number.into(),
        }
    }
}

pub trait AsArg {
    fn as_arg(&self) -> Arg<'_>;
}

impl<T: AsArg + ?Sized> AsArg for &T {
    fn as_arg(&self) -> Arg<'_> {
        T::as_arg(self)
    }
}

impl AsArg for str {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Words(self)
    }
}

impl AsArg for String {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Words(self)
    }
}

macro_rules! numbers {
    ($($type:ty => |$it:ident| $number:expr),* $(,)?) => {
        $(impl AsArg for $type {
            fn as_arg(&self) -> Arg<'_> {
                let $it = *self;
                Arg::Number($number as f64)
            }
        })*
    };
}

numbers! {
    u8 => |it| it,
    u32 => |it| it,
    u64 => |it| it,
    i32 => |it| it,
    i64 => |it| it,
    usize => |it| it,
    Minute => |it| it.0,
    Code => |it| it.number(),
    Coins => |it| it.0,
    Chapter => |it| it.number().0,
    ChapterNumber => |it| it.0,
}
