//! A tab bar, two bordered paragraphs and a footer: what any three-tab ratatui program has to pay.

use ratatui::crossterm::event::{self, KeyCode};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::widgets::{Block, Paragraph, Tabs};

const NAMES: [&str; 3] = ["Escape", "Inventory", "Duel"];

fn main() -> std::io::Result<()> {
    let mut shown = 0;
    ratatui::run(|terminal| {
        loop {
            terminal.draw(|frame| draw(frame, shown))?;
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Tab) => shown = (shown + 1) % NAMES.len(),
                Some(KeyCode::Char('q')) => return Ok(()),
                _ => {}
            }
        }
    })
}

fn draw(frame: &mut ratatui::Frame, shown: usize) {
    let [bar, body, footer] = frame.area().layout(&Layout::vertical([Length(3), Fill(1), Length(1)]));
    frame.render_widget(Tabs::new(NAMES).select(shown).block(Block::bordered()), bar);
    let panes: [_; 2] = body.layout(&Layout::horizontal([Fill(1), Fill(2)]));
    for (title, pane) in ["Left", "Right"].into_iter().zip(panes) {
        frame.render_widget(Paragraph::new(NAMES[shown]).block(Block::bordered().title(title)), pane);
    }
    frame.render_widget("Tab switches and q quits", footer);
}
