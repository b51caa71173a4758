//! A timetable under any of the rules. A [`Plan`] is the classic case of one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::line::may_send;
use super::{Channel, Code, Codes, Minute, Plan, PlanError, Refused, Room, Row, RowFault, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum DeedKind {
    Send,
    Raven,
    Try,
}

/// One row of a timetable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deed {
    pub minute: Minute,
    pub action: DeedKind,
    #[serde(rename = "code")]
    pub codes: Codes,
}

/// Rows that a room would accept, sorted by minute. Rows of one minute keep their written order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Timetable {
    room: Room,
    rows: Vec<Deed>,
}

impl DeedKind {
    pub fn channel(self) -> Option<Channel> {
        match self {
            Self::Send => Some(Channel::Phone),
            Self::Raven => Some(Channel::Raven),
            Self::Try => None,
        }
    }
}

impl From<Channel> for DeedKind {
    fn from(channel: Channel) -> Self {
        if channel == Channel::Phone { Self::Send } else { Self::Raven }
    }
}

impl Timetable {
    /// Checks rows, in any order, against a room.
    pub fn new(room: Room, rows: impl IntoIterator<Item = Deed>) -> Result<Self, PlanError> {
        let mut numbered: Vec<(usize, Deed)> = rows.into_iter().take(Plan::MAX_ROWS + 1).enumerate().collect();
        if numbered.len() > Plan::MAX_ROWS {
            return Err(PlanError { row: Plan::MAX_ROWS, fault: RowFault::TooManyRows });
        }
        numbered.sort_by_key(|(_, row)| row.minute);
        let mut sent = Channel::ALL.map(|_| Vec::new());
        for &(index, row) in &numbered {
            let fail = |fault| PlanError { row: index, fault };
            room.check_codes(row.action, row.codes).map_err(fail)?;
            let Some(channel) = row.action.channel() else { continue };
            match may_send(&room, channel, &sent[channel as usize], row.minute, row.codes) {
                // A row past the limit counts as a message but never reaches the phone.
                Err(Refused::TooManyCopies(_) | Refused::NoSignal(_)) if row.minute > room.limit() => {}
                allowed => allowed.map_err(|refused| fail(RowFault::Refused(refused)))?,
            }
            sent[channel as usize].push((row.minute, row.codes));
        }
        Ok(Self { room, rows: numbered.into_iter().map(|(_, row)| row).collect() })
    }

    pub fn room(&self) -> Room {
        self.room
    }

    pub fn rows(&self) -> &[Deed] {
        &self.rows
    }

    /// The rows up to the end of this minute.
    pub fn until(&self, minute: Minute) -> Self {
        Self { room: self.room, rows: self.rows.iter().copied().filter(|row| row.minute <= minute).collect() }
    }

    /// On both channels.
    pub fn messages(&self) -> usize {
        self.rows.iter().filter(|row| row.action != DeedKind::Try).count()
    }

    pub fn on(&self, channel: Channel) -> impl Iterator<Item = Deed> + Clone + '_ {
        self.rows.iter().copied().filter(move |row| row.action == channel.into())
    }

    /// The minutes of the messages that name any of these codes, in order.
    pub fn sends(&self, channel: Channel, codes: Codes) -> Vec<Minute> {
        self.on(channel).filter(|row| row.codes.meets(codes)).map(|row| row.minute).collect()
    }

    /// Its tries, each with whether it finds the padlock free.
    pub fn tries(&self) -> impl Iterator<Item = (Deed, bool)> + '_ {
        self.rows.iter().filter(|row| row.action == DeedKind::Try).scan(self.room.thaw(), |free_at, &row| {
            let free = row.minute >= *free_at;
            *free_at = self.room.free_after(row.minute);
            Some((row, free))
        })
    }
}

impl From<&Plan> for Timetable {
    fn from(plan: &Plan) -> Self {
        Self { room: plan.room(), rows: plan.rows().iter().map(|&row| row.into()).collect() }
    }
}

/// The row's code must be one of a room's.
impl From<Row> for Deed {
    fn from(Row { minute, action, code }: Row) -> Self {
        Self {
            minute,
            action: if action == Step::Send { DeedKind::Send } else { DeedKind::Try },
            codes: Codes::one(code),
        }
    }
}

impl Room {
    /// The minutes in which a reply to this row can show.
    pub(crate) fn reply_span(&self, row: Deed) -> RangeInclusive<Minute> {
        let channel = row.action.channel().unwrap_or_default();
        let (first, last) = self.service(channel).window(row.minute).into_inner();
        self.dark(channel).shown(first)..=self.dark(channel).shown(last)
    }

    /// Whether the room has these codes, and one row of this kind may name so many.
    pub(crate) fn check_codes(&self, action: DeedKind, codes: Codes) -> Result<(), RowFault> {
        let rules = self.rules();
        self.check_code(codes.last())?;
        match action {
            DeedKind::Try if codes.count() != rules.right => Err(RowFault::PadlockTakes(rules.right)),
            DeedKind::Send | DeedKind::Raven if codes.count() > rules.group => Err(RowFault::TooManyCodes(rules.group)),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_code(&self, code: Code) -> Result<(), RowFault> {
        if self.has(code) {
            Ok(())
        } else {
            Err(RowFault::UnknownCode { code: code.number(), codes: self.numbers().codes })
        }
    }
}
