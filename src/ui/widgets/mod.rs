//! Pieces that several screens are made from.

mod bars;
mod digits;
mod field;
mod menu;
mod page;
mod picture_page;
mod pixels;

pub use bars::stars;
pub use field::Field;
pub use menu::{Menu, cycled};
pub use page::{Page, Scroll};
pub use picture_page::PicturePage;
pub use pixels::Pixels;
