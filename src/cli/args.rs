//! The shape of the command line. Its help is in the Fluent files, so the comments here are not doc comments.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgAction, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use strum::VariantArray;

use super::values::{self, Policy, Setting, Words, number};
use crate::content::{EditionNumber, Rank, SchoolId};
use crate::formats::tale::MOST_CHAPTERS;
use crate::game::{Language, PuzzleKind, ThemeName};
use crate::rules::duel::Level;
use crate::rules::escape::RoomField;
use crate::rules::packs::{Pack, PackKind, PackRarity};
use crate::save::ProfileName;
use crate::solve::escape::Difficulty;

const MOST_PACKS: u32 = 100_000_000;

#[derive(Parser)]
#[command(version, disable_help_flag = true, disable_version_flag = true, args_override_self = true)]
#[command(arg = clap::Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true).display_order(200))]
#[command(arg = clap::Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(200))]
pub struct Args {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub command: Option<TopCommand>,
}

#[derive(clap::Args, Default)]
pub struct Options {
    #[arg(long, global = true, display_order = 100, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[arg(long, global = true, display_order = 100, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = values::path())]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, display_order = 100, value_name = "NAME", value_parser = values::profile, default_value = "default")]
    pub profile: ProfileName,
    #[arg(long, global = true, display_order = 100, value_name = "en|ru", value_parser = Words(Language::VARIANTS))]
    pub lang: Option<Language>,
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(clap::Args, Default)]
pub struct LookArgs {
    #[arg(long, value_parser = Words(ThemeName::VARIANTS))]
    pub theme: Option<ThemeName>,
    #[arg(long)]
    pub ascii: bool,
    #[arg(long)]
    pub unicode: bool,
    #[arg(long)]
    pub no_animation: bool,
}

#[derive(Subcommand)]
pub enum TopCommand {
    Play {
        #[arg(long)]
        hunt: bool,
        #[command(flatten)]
        start: StartArgs,
        #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = values::path(), conflicts_with_all = ["hunt", "daily", "rank", "edition", "school"])]
        tale: Option<PathBuf>,
        #[arg(long, value_name = "CODE", conflicts_with_all = ["hunt", "daily", "rank", "edition", "school", "tale"])]
        puzzle: Option<Option<String>>,
    },
    Puzzle {
        code: Option<String>,
        #[command(flatten)]
        look: LookArgs,
        #[command(subcommand)]
        command: Option<PuzzleSubcommand>,
    },
    Hunt {
        #[command(flatten)]
        start: StartArgs,
        #[command(flatten)]
        look: LookArgs,
        #[command(subcommand)]
        command: Option<HuntSubcommand>,
    },
    #[command(subcommand)]
    Tale(TaleSubcommand),
    Watch {
        #[arg(long = "room", value_name = "ID|FILE|CODE", value_hint = ValueHint::FilePath, value_parser = values::path())]
        watched_room: Option<PathBuf>,
        #[arg(long = "plan", value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = values::path())]
        watched_plan: Option<PathBuf>,
        #[command(flatten)]
        look: LookArgs,
    },
    Keys,
    #[command(subcommand)]
    Escape(EscapeSubcommand),
    Items,
    #[command(subcommand)]
    Packs(PacksSubcommand),
    Inventory {
        #[arg(long)]
        csv: bool,
        #[arg(long, conflicts_with = "csv")]
        all: bool,
    },
    #[command(subcommand)]
    Duel(DuelSubcommand),
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    Man,
}

#[derive(clap::Args)]
pub struct StartArgs {
    #[arg(long)]
    pub daily: bool,
    #[arg(long, value_name = "1..10", value_parser = values::rank, allow_negative_numbers = true)]
    pub rank: Option<Rank>,
    #[arg(long, value_name = "N", value_parser = values::edition, allow_negative_numbers = true)]
    pub edition: Option<EditionNumber>,
    #[arg(long, value_name = "ID", value_parser = values::school)]
    pub school: Option<SchoolId>,
}

#[derive(Subcommand)]
pub enum HuntSubcommand {
    Replay {
        #[arg(value_hint = ValueHint::FilePath, value_parser = values::path())]
        file: PathBuf,
        #[arg(long)]
        watch: bool,
        #[command(flatten)]
        look: LookArgs,
    },
    Review {
        #[arg(value_hint = ValueHint::FilePath, value_parser = values::path())]
        file: PathBuf,
        #[arg(value_hint = ValueHint::FilePath, value_parser = values::path())]
        other: Option<PathBuf>,
        #[arg(long = "watch")]
        walk: bool,
        #[command(flatten)]
        look: LookArgs,
    },
    Scores,
    List {
        #[arg(long, value_name = "N", value_parser = values::edition, allow_negative_numbers = true)]
        edition: Option<EditionNumber>,
    },
}

#[derive(Subcommand)]
pub enum TaleSubcommand {
    New(TaleArgs),
    Check(TaleArgs),
    Play {
        #[command(flatten)]
        file: TaleArgs,
        #[command(flatten)]
        look: LookArgs,
    },
}

#[derive(clap::Args)]
pub struct TaleArgs {
    #[arg(value_hint = ValueHint::FilePath, value_parser = values::path())]
    pub tale: PathBuf,
}

#[derive(Subcommand)]
pub enum EscapeSubcommand {
    Check {
        #[arg(value_hint = ValueHint::FilePath, value_parser = values::path())]
        plan: PathBuf,
        #[command(flatten)]
        room: RoomArgs,
    },
    Solve {
        #[command(flatten)]
        room: RoomArgs,
        #[arg(long)]
        thorough: bool,
        #[arg(long, conflicts_with = "thorough")]
        live: bool,
    },
    List {
        #[arg(long)]
        all: bool,
    },
    Generate {
        #[arg(long, value_name = "1..5", value_parser = values::difficulty, default_value = "3", allow_negative_numbers = true)]
        difficulty: Difficulty,
        #[arg(long, value_name = "RULE,...", value_delimiter = ',')]
        rules: Vec<String>,
    },
    Daily,
    Code {
        #[command(flatten)]
        room: RoomArgs,
    },
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct RoomArgs {
    #[arg(long, value_name = "ID|FILE|CODE", default_value = "classic", value_hint = ValueHint::FilePath, value_parser = values::path())]
    pub room: PathBuf,
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_CHAPTERS as u32))]
    pub chapter: Option<u32>,
    #[arg(long, value_name = "N", value_parser = number(RoomField::Codes.range()))]
    pub codes: Option<u32>,
    #[arg(long, value_name = "MIN", value_parser = number(RoomField::Limit.range()))]
    pub limit: Option<u32>,
    #[arg(long, value_name = "A-B", value_parser = values::window)]
    pub reply: Option<RangeInclusive<u32>>,
    #[arg(long, value_name = "MIN", value_parser = number(RoomField::Jam.range()))]
    pub jam: Option<u32>,
    #[arg(long, value_name = "N", value_parser = number(RoomField::Messages.range()))]
    pub messages: Option<u32>,
}

#[derive(Subcommand)]
pub enum PacksSubcommand {
    Open(OpenArgs),
    Odds {
        #[command(flatten)]
        pack: PackArgs,
        #[arg(short = 'n', long, value_name = "N", value_parser = number(0..=MOST_PACKS), default_value = "24")]
        count: u32,
    },
}

#[derive(clap::Args)]
pub struct OpenArgs {
    #[command(flatten)]
    pub pack: PackArgs,
    #[arg(short = 'n', long, value_name = "N", value_parser = number(0..=MOST_PACKS), default_value = "1")]
    pub count: u32,
    #[arg(long)]
    pub keep: bool,
    #[arg(long)]
    pub summary: bool,
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct PackArgs {
    #[arg(value_parser = Words(&PackKind::ALL))]
    kind: PackKind,
    #[arg(value_parser = Words(&PackRarity::ALL))]
    rarity: PackRarity,
}

#[derive(Subcommand)]
pub enum DuelSubcommand {
    Play {
        #[command(flatten)]
        fight: FightArgs,
        #[arg(long, value_name = "1..3", value_parser = values::level, default_value = "3", allow_negative_numbers = true)]
        level: Level,
        #[arg(long, value_parser = Words(Policy::VARIANTS))]
        policy: Option<Policy>,
    },
    Odds {
        #[command(flatten)]
        fight: FightArgs,
    },
    List,
}

#[derive(clap::Args)]
pub struct FightArgs {
    #[arg(long, value_name = "ID|FILE", default_value = "griffin", value_hint = ValueHint::FilePath, value_parser = values::path())]
    pub monster: PathBuf,
    #[arg(long, value_name = "N", value_parser = number(1..=MOST_CHAPTERS as u32))]
    pub chapter: Option<u32>,
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub gear: Vec<String>,
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    pub signs: Vec<String>,
    #[arg(long, value_name = "WHO.STAT=N", value_parser = values::setting)]
    pub set: Vec<Setting>,
}

#[derive(Subcommand)]
pub enum PuzzleSubcommand {
    Make {
        #[arg(long = "kind", value_name = "KIND", value_parser = Words(PuzzleKind::VARIANTS))]
        puzzle_kind: PuzzleKind,
        #[arg(long = "level", value_name = "1..5", value_parser = values::difficulty, allow_negative_numbers = true)]
        puzzle_level: Difficulty,
    },
}

impl PackArgs {
    pub fn pack(&self) -> Pack {
        Pack { kind: self.kind, rarity: self.rarity }
    }
}

impl LookArgs {
    /// These flags may stand before or after `hunt`.
    pub fn with(self, other: Self) -> Self {
        Self {
            theme: other.theme.or(self.theme),
            ascii: self.ascii || other.ascii,
            unicode: self.unicode || other.unicode,
            no_animation: self.no_animation || other.no_animation,
        }
    }
}
