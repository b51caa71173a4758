//! Pieces that several screens are made from.

mod bars;
mod digits;
mod field;
mod menu;
mod page;
mod pixels;
mod tableau;

pub use bars::stars;
pub use field::Field;
pub use menu::{Menu, cycled};
pub use page::{Page, Scroll};
pub use pixels::Pixels;
pub use tableau::Tableau;
