//! Writing a command as the words that would be typed for it.

use std::fmt;

use itertools::Itertools;

use crate::game::{
    CampaignCommand, Command, FightCommand, GearCommand, HuntCommand, Opponent, ProfileCommand, RetryCommand,
    RoomChoice, RoomCommand,
};
use crate::rules::escape::{Row, Step};

/// A command that only the full screen gives is written as `look`, which changes nothing.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Room(command) => command.fmt(f),
            Self::Fight(FightCommand::Act(action)) => write!(f, "{action}"),
            Self::Fight(FightCommand::AutoTurn) => write!(f, "turn"),
            Self::Retry(RetryCommand::Room | RetryCommand::Fight) => write!(f, "retry"),
            Self::Retry(RetryCommand::FromTurn(index)) => write!(f, "practise {}", index + 1),
            Self::Retry(RetryCommand::FromMinute(minute)) => write!(f, "practise {minute}"),
            Self::Gear(GearCommand::Wear(gear)) if gear.items().next().is_none() => write!(f, "gear none"),
            Self::Gear(GearCommand::Wear(gear)) => write!(f, "gear {}", gear.items().format(" ")),
            Self::Campaign(command) => command.fmt(f),
            Self::Hunt(command) => command.fmt(f),
            Self::Puzzle(command) => command.fmt(f),
            Self::EnterChapter(index) => write!(f, "tale {}", index + 1),
            Self::GoOn => write!(f, "next"),
            Self::TakeAdvice => write!(f, "hint"),
            Self::Profile(ProfileCommand::AbandonHunt) => write!(f, "abandon"),
            Self::Gear(GearCommand::Notice(_)) | Self::Profile(_) => write!(f, "look"),
        }
    }
}

impl fmt::Display for RoomCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Schedule(rows) if rows.is_empty() => write!(f, "plan none"),
            Self::Schedule(rows) => write!(f, "plan {}", spell_rows(rows)),
            Self::Wait(minutes) => write!(f, "wait {minutes}"),
            Self::WaitForEvent => write!(f, "wait"),
            Self::Send(channel, codes) => write!(f, "{} {codes}", Step::from(*channel)),
            Self::Open(code) => write!(f, "open {code}"),
            Self::Pencil(code) => write!(f, "pencil {code}"),
            Self::ShowOdds => write!(f, "odds"),
            Self::TakeHint(_) => write!(f, "look"),
        }
    }
}

impl fmt::Display for CampaignCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EnterRoom(RoomChoice::Listed(room)) => write!(f, "room {room}"),
            Self::StartFight(Opponent::Listed(monster)) => write!(f, "fight {monster}"),
            Self::OpenPacks(packs) => match packs.as_slice() {
                [(pack, 1)] => write!(f, "unpack {} {}", pack.kind, pack.rarity),
                _ => write!(f, "unpack all"),
            },
            Self::Sell(item) => write!(f, "sell {item}"),
            Self::Forge(item) => write!(f, "forge {item}"),
            Self::SellAllSpares => write!(f, "sell spares"),
            Self::Buy(pack) => write!(f, "buy {} {}", pack.kind, pack.rarity),
            Self::EnterRoom(_) | Self::StartFight(_) | Self::TakeOver(_) | Self::PutCardsAway => write!(f, "look"),
        }
    }
}

impl fmt::Display for HuntCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Go(lane) => write!(f, "go {}", lane.number()),
            Self::Drink(potion) => write!(f, "drink {potion}"),
            Self::Take(index) => write!(f, "take {}", index + 1),
            Self::Bag(index) => write!(f, "bag {}", index + 1),
            Self::Leave => write!(f, "leave"),
        }
    }
}

pub(super) fn spell_rows(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("{} {} at {}", row.action, row.code, row.minute)).join(", ")
}
