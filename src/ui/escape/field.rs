//! What the keys do while a code is being typed or chosen.

use super::EscapeTab;
use super::typing::{Typing, takes_several};
use crate::game::{Command, Escape, Refusal, RoomCommand};
use crate::rules::escape::{Code, Codes, Row, Step};
use crate::text::Say;
use crate::ui::keymap::Intent;
use crate::ui::screen::{Context, PartScreen};

impl EscapeTab {
    pub(super) fn start_typing(&mut self, step: Step, start: &str, escape: &Escape, cx: &mut Context) {
        match escape.still_planning() {
            Err(refusal) if step == Step::Send || refusal == Refusal::RoomOver => cx.refuse(refusal.say(cx.text())),
            _ => {
                self.pause();
                self.typing = Some(Typing::new(step, None, start, escape.room()));
            }
        }
    }

    /// Plans a row at the cursor, asking first for its codes if it can have several.
    pub(super) fn place(&mut self, action: Step, escape: &Escape, cx: &mut Context) {
        let (room, minute) = (escape.room(), self.editor.minute);
        if takes_several(room, action) {
            self.pause();
            self.typing = Some(Typing::new(action, Some(minute), "", room));
        } else {
            self.editor.place(Row { minute, action, code: Codes::one(self.editor.lane) }, escape, cx);
        }
    }

    pub(super) fn act_on_field(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        let Some(typing) = &mut self.typing else { return };
        match intent {
            Intent::Up | Intent::Down if typing.is_choosing => self.editor.act(intent, escape, cx),
            Intent::Point(_, lane) if typing.is_choosing => typing.take(Code::from_index(lane), escape),
            Intent::Up | Intent::Down | Intent::Point(..) => {
                // The first arrow takes the lane that the cursor is already on.
                if !typing.field.value().is_empty() || matches!(intent, Intent::Point(..)) {
                    self.editor.act(intent, escape, cx);
                }
                typing.take(self.editor.lane, escape);
            }
            // With nothing typed, the first press only fills in the code under the cursor, so a double press tries nothing.
            Intent::Confirm if typing.field.value().is_empty() && !typing.is_choosing => {
                typing.take(self.editor.lane, escape)
            }
            Intent::Confirm => match typing.codes(escape, self.editor.lane, cx.text()) {
                Ok(codes) => self.submit(codes, escape, cx),
                Err(why) => cx.refuse(why),
            },
            Intent::Back => self.typing = None,
            _ => {}
        }
    }

    fn submit(&mut self, codes: Codes, escape: &Escape, cx: &mut Context) {
        let Some(Typing { action, at, .. }) = self.typing else { return };
        // Too many codes, or too few, can still be mended.
        if let Err(fault) = escape.room().check_codes(action, codes) {
            return cx.refuse(Refusal::Row(fault).say(cx.text()));
        }
        self.typing = None;
        match (at, action.channel()) {
            (Some(minute), _) => self.editor.place(Row { minute, action, code: codes }, escape, cx),
            (None, Some(channel)) => self.perform(Command::Room(RoomCommand::Send(channel, codes)), cx),
            (None, None) => self.perform(Command::Room(RoomCommand::Open(codes)), cx),
        }
    }

    /// The row that is being chosen.
    pub(super) fn draft(&self, escape: &Escape) -> Option<Row> {
        let typing = self.typing.as_ref()?;
        Some(Row { minute: typing.at.unwrap_or(escape.now()), action: typing.action, code: typing.chosen(escape)? })
    }
}
