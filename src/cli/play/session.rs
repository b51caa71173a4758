//! One sitting: the profile, its saves, and the answer to each line.

use std::cell::OnceCell;

use super::game::{Game, Reply};
use super::saving::Saver;
use super::{Start, changes, hints, pages, questions, scenes};
use crate::cli::catalogue::Catalogue;
use crate::cli::output::Failure;
use crate::cli::{Options, hunt_review, inputs, tell, today};
use crate::content::Rank;
use crate::formats::typed;
use crate::game::hunt::{ChanceReview, HuntHint, HuntRequest};
use crate::game::words::{self, Misread, ParsedLine, Verb};
use crate::game::{
    CampaignCommand, Command, Event, Front, GearCommand, Language, Mode, Profile, ProfileCommand, Refusal, RoomChoice,
    RoomCommand, Series, Settings, SolvedTale, SolverCache,
};
use crate::rules::Seed;
use crate::save::{Folder, SaveError};
use crate::text::{Say, Text, Vocabulary, t};

pub struct Session {
    pub game: Game,
    saver: Saver,
    /// For hunts that are given no seed.
    luck: Seed,
    /// The hunt that was asked for while another was in progress.
    waiting: Option<Command>,
    /// The school and the rank that were chosen for the next hunt.
    next_hunt: HuntRequest,
    /// A command that cannot be taken back, and has just been asked about.
    questioned: Option<Command>,
    /// Only a person at a terminal is asked before such a command.
    asks_first: bool,
    /// A program is given a command for every hint.
    is_json: bool,
    /// The command words of the language that the answers are in.
    pub vocabulary: Vocabulary,
    /// Russian is understood whatever the language of the answers.
    russian: OnceCell<Vocabulary>,
}

impl Session {
    pub fn open(options: &Options, start: Start) -> Result<(Self, Reply), Failure> {
        let asked = Text::choose(options.lang);
        let folder = Folder::new(options.data_dir.clone(), asked.content)?;
        let (store, loaded) = folder.open(&options.profile)?;
        inputs::warn_about(&loaded, asked);
        let profile = loaded.profile.unwrap_or_else(|| Profile::new(options.seed(), asked.content));
        // JSON is the same in every language.
        let text = if options.json {
            asked.in_english()
        } else {
            Text::choose(options.lang.or(profile.settings().language)).marking_commands()
        };
        let saver = Saver::new(store, asked);
        let mut session = Self {
            game: Game { profile, cache: SolverCache::default(), text, folder },
            saver,
            luck: options.seed(),
            waiting: None,
            next_hunt: HuntRequest::default(),
            questioned: None,
            asks_first: !options.json && std::io::IsTerminal::is_terminal(&std::io::stdin()),
            is_json: options.json,
            vocabulary: Vocabulary::of(text),
            russian: OnceCell::new(),
        };

        let start = match start {
            Start::Campaign => Command::Profile(ProfileCommand::Switch(Mode::Campaign)),
            Start::Hunt(request) => request.command(&session.game.profile, session.luck),
            Start::Puzzle(command) => command.into(),
            Start::Tale(tale) => {
                if let Err(error) = session.game.folder.keep_tale(&tale) {
                    tell(&t!(asked, "save-side-failed", cause = error.say(asked)));
                }
                if let Some(outlines) = session.game.folder.missing_outlines(&session.game.profile) {
                    let _ = session.game.profile.apply(outlines);
                }
                let solved = SolvedTale::of(&tale, session.game.cache.cancel()).map_err(|_| Refusal::Unsolved)?;
                ProfileCommand::OpenTale(Box::new(solved)).into()
            }
        };
        let error = match session.game.profile.apply(start.clone()) {
            Err(Refusal::HuntInProgress) => Some(session.ask_to_abandon(start)),
            Err(refusal) => return Err(refusal.into()),
            Ok(_) => None,
        };
        session.game.text = text.about(&session.game.profile);
        let mut lines = vec![t!(text, "play-welcome")];
        if let Front::Tale(open) = session.game.profile.front() {
            lines.push(text.byline(&open.tale().title, &open.tale().author) + ".");
            let aside = session.game.profile.tales().stars_put_aside();
            lines.extend((aside > 0).then(|| t!(text, "tale-stars-aside", n = aside)));
        }
        lines.extend(scenes::look(&session.game));
        Ok((session, Reply { error, ..Reply::narration(lines) }))
    }

    pub fn close(&mut self) -> Result<(), SaveError> {
        if self.game.profile.mode() == Mode::Tale {
            let _ = self.game.profile.apply(ProfileCommand::DateTale(today()));
        }
        self.saver.save_now(&self.game.profile)
    }

    pub fn answer(&mut self, line: &str) -> Reply {
        let text = self.game.text;
        let questioned = self.questioned.take();
        let line = match &questioned {
            Some(command) if t!(text, "play-yes").split(' ').any(|yes| yes == typed::plain(line)) => {
                &command.to_string()
            }
            _ => line,
        };
        let english = self.in_english(line);
        match english.and_then(|line| words::read(&line, &self.game.profile, |item| text.item(item))) {
            Err(misread) => Reply::refusing(misread.say(text)),
            Ok(ParsedLine::See(Verb::Quit)) => Reply { quits: true, ..Reply::saying(t!(text, "play-goodbye")) },
            Ok(ParsedLine::See(verb)) => Reply::page(pages::page(&self.game, verb)),
            Ok(ParsedLine::Browse(words)) => self.browse(&words),
            Ok(ParsedLine::Explain(verb)) => Reply::saying(text.of("verb", verb)),
            Ok(ParsedLine::Sum(action)) => Reply::page(questions::sums(&self.game, action)),
            Ok(ParsedLine::LookAhead(step)) => Reply::page(questions::look_ahead(&self.game, step)),
            Ok(ParsedLine::School(school)) => {
                self.next_hunt.school = Some(school);
                Reply::saying(t!(text, "play-school-chosen", name = text.school(school)))
            }
            Ok(ParsedLine::Rank(rank)) => self.choose_rank(rank),
            Ok(ParsedLine::Do(command))
                if questioned.as_ref() != Some(&command)
                    && let Some(question) = self.question_before(&command) =>
            {
                self.questioned = Some(command);
                Reply::saying(question)
            }
            Ok(ParsedLine::Do(Command::TakeAdvice)) => self.hint(),
            Ok(ParsedLine::Do(command)) => self.carry_out(command),
            Ok(ParsedLine::DailyRoom) => self.carry_out(CampaignCommand::EnterRoom(RoomChoice::Daily(today())).into()),
            Ok(ParsedLine::DailyPuzzles) => self.carry_out(ProfileCommand::StartPuzzles(Series::Daily(today())).into()),
            Ok(ParsedLine::Hunt(seed)) => {
                self.luck = self.luck.part(1);
                self.carry_out(HuntRequest { seed, ..self.next_hunt.clone() }.command(&self.game.profile, self.luck))
            }
            Ok(ParsedLine::PractiseHunt(step)) => self.practise_hunt(step),
            Ok(ParsedLine::WearBest) => self.wear_best(),
        }
    }

    fn question_before(&self, command: &Command) -> Option<String> {
        let profile = &self.game.profile;
        let key = match command {
            _ if !self.asks_first => return None,
            // Whoever asked for another hunt has been told already.
            Command::Profile(ProfileCommand::AbandonHunt)
                if self.waiting.is_none() && profile.clone().apply(command.clone()).is_ok() =>
            {
                "play-confirm-abandon"
            }
            Command::TakeAdvice if profile.allowed().hint_marks_the_game => "play-confirm-hint",
            Command::Room(RoomCommand::ShowOdds) if profile.counts_as_new_hint(command) => {
                if profile.allowed().hint_marks_the_game { "play-confirm-hint" } else { "play-confirm-odds" }
            }
            _ => return None,
        };
        Some(t!(self.game.text, key))
    }

    fn choose_rank(&mut self, rank: Rank) -> Reply {
        let (text, open) = (self.game.text, self.game.profile.scores().open_rank());
        if rank > open {
            return Reply::refusing(Refusal::RankLocked(open).say(text));
        }
        self.next_hunt.rank = Some(rank);
        Reply::saying(text.about_rank(text.content.newest(), rank))
    }

    fn in_english(&self, line: &str) -> Result<String, Misread> {
        if self.vocabulary.has_a_word_of(line) {
            self.vocabulary.in_english(line)
        } else if typed::plain(line).is_ascii() {
            Ok(line.to_owned())
        } else {
            let russian = || Vocabulary::of(Text::new(Language::Ru, self.game.text.content));
            self.russian.get_or_init(russian).in_english(line)
        }
    }

    fn browse(&self, words: &str) -> Reply {
        let (profile, text) = (&self.game.profile, self.game.text);
        let catalogue = Catalogue { profile, items: profile.inventory(), text };
        let lines = match words.parse() {
            Ok(page) => catalogue.page(page),
            Err(_) if words.is_empty() => [catalogue.summary(), vec![text.of("verb", Verb::Collection)]].concat(),
            Err(_) => catalogue.search(words),
        };
        Reply { collection: self.is_json.then(|| catalogue.json()), ..Reply::narration(lines) }
    }

    fn review_of_the_hunt(&self) -> Option<ChanceReview> {
        hunt_review::on_every_core(self.game.profile.latest_hunt()?, &self.game.cache).ok()
    }

    fn practise_hunt(&mut self, step: usize) -> Reply {
        let text = self.game.text;
        let Some(review) = self.review_of_the_hunt() else { return Reply::refusing(Refusal::OneLife.say(text)) };
        self.luck = self.luck.part(1);
        let Some(fork) =
            review.moments.iter().position(|it| it.step() == step).and_then(|at| review.fork(at, self.luck))
        else {
            return Reply::refusing(t!(text, "play-no-such-step", n = review.by_place().len() - 1));
        };
        let mut reply = self.carry_out(ProfileCommand::PractiseHunt(Box::new(fork)).into());
        if reply.error.is_none() {
            reply.lines.insert(0, t!(text, "practice-begun"));
        }
        reply
    }

    fn wear_best(&mut self) -> Reply {
        let text = self.game.text;
        if self.game.profile.mode() == Mode::Puzzle {
            return Reply::refusing(Refusal::NotNow.say(text));
        }
        let Ok(best) = self.game.profile.best_outfit(&self.game.cache) else {
            return Reply::refusing(Refusal::Unsolved.say(text));
        };
        let mut reply = self.carry_out(Command::Gear(GearCommand::Wear(best.gear)));
        if reply.error.is_none() {
            reply.lines.push(t!(text, "play-gear-not-proved"));
        }
        reply
    }

    fn carry_out(&mut self, command: Command) -> Reply {
        let language_before = self.game.profile.settings().language;
        let counts_as_hint = self.game.profile.counts_as_new_hint(&command);
        let events = match self.game.profile.apply_with(command.clone(), &self.game.cache) {
            Ok(events) => events,
            Err(refusal) => return Reply::refusing(refusal.say(self.game.text)),
        };
        self.game.text = self.game.text.about(&self.game.profile);
        if let Some(waiting) = self.waiting.take_if(|_| command == Command::Profile(ProfileCommand::AbandonHunt)) {
            let mut reply = self.carry_out(waiting);
            reply.lines.insert(0, t!(self.game.text, "play-abandoned"));
            return reply;
        }
        if let Command::Profile(ProfileCommand::Configure(Settings { language: Some(language), .. })) = command
            && !self.is_json
            && language_before != Some(language)
        {
            self.game.text.language = language;
            self.vocabulary = Vocabulary::of(self.game.text);
        }
        if events.contains(&Event::HuntEnded) && self.game.profile.unrated_hunt().is_some() {
            // The review takes a moment, and the hunt's end must not be lost in it.
            self.saver.save_surely(&self.game.profile);
            if let Some(review) = self.review_of_the_hunt() {
                let _ = self.game.profile.apply(ProfileCommand::RateHunt(review.skill()));
            }
        }
        // A hint or a missed puzzle must be counted before it is read, and a hunt's last answer names its replay.
        if counts_as_hint || events.iter().any(|event| matches!(event, Event::HuntEnded | Event::PuzzleEnded)) {
            self.saver.save_surely(&self.game.profile);
        }
        let mut lines = changes::tell(&self.game, &command, &events);
        if events.iter().any(|event| matches!(event, Event::Unpacked | Event::Forged(_))) {
            lines.extend(self.game.profile.sets_to_celebrate().into_iter().map(|set| set.say(self.game.text)));
            let _ = self.game.profile.apply(ProfileCommand::Celebrate);
        }
        if self.game.profile.allowed().packs && self.game.profile.collection().opening().is_some() {
            // They have been read out, so there is nothing left to look at.
            let _ = self.game.profile.apply(CampaignCommand::PutCardsAway);
        }
        self.saver.save(&self.game.profile);
        Reply { done: Some(command), events, ..Reply::narration(lines) }
    }

    fn hint(&mut self) -> Reply {
        if let Some(step) = hints::next_step(&self.game).filter(|_| !self.is_json) {
            self.carry_out(Command::Room(RoomCommand::TakeHint(step)));
            let told = self.game.profile.escape().map(|escape| hints::tell(escape, step, self.game.text));
            return Reply::narration(told.unwrap_or_default());
        }
        let HuntHint { command: advised, why } = match self.game.profile.hint(&self.game.cache) {
            Ok(Some(hint)) => hint,
            Ok(None) => return Reply::refusing(Refusal::HuntOver.say(self.game.text)),
            Err(_) => return Reply::refusing(t!(self.game.text, "hint-unknown")),
        };
        let has_a_cost = self.game.profile.allowed().hint_marks_the_game && !self.asks_first;
        let (counted, text) = (self.carry_out(Command::TakeAdvice), self.game.text);
        let mut lines = vec![t!(text, "play-hint", command = advised.to_string())];
        lines.extend(why.map(|why| why.say(text)));
        lines.extend(has_a_cost.then(|| t!(text, "play-hint-cost")));
        Reply { lines, hint: Some(advised), done: None, ..counted }
    }

    fn ask_to_abandon(&mut self, start: Command) -> String {
        self.waiting = Some(start);
        let _ = self.game.profile.apply(ProfileCommand::Switch(Mode::Hunt));
        t!(self.game.text, "play-abandon-first")
    }
}
