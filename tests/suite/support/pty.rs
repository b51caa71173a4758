//! The real binary in a pseudo-terminal. It waits for text, never for time.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(5);

type Line = (Box<dyn MasterPty + Send>, Box<dyn Write + Send>, Receiver<Vec<u8>>);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    parser: vt100::Parser,
    /// Everything that the game has written.
    pub bytes: Vec<u8>,
    modes_before: String,
}

impl Terminal {
    pub fn start(folder: &Path, args: &str, variables: &[(&str, &str)]) -> Self {
        let words = [super::BINARY, "--data-dir", folder.to_str().unwrap()].into_iter().chain(args.split_whitespace());
        Self::run(words, variables)
    }

    pub fn run<'a>(words: impl IntoIterator<Item = &'a str>, variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::from_argv(words.into_iter().map(Into::into).collect());
        command.env_clear();
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")].iter().chain(variables) {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (chunks, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while reader.read(&mut chunk).is_ok_and(|read| read > 0 && chunks.send(chunk[..read].to_vec()).is_ok()) {}
        });
        let writer = pair.master.take_writer().unwrap();
        Self {
            child,
            line: Some((pair.master, writer, output)),
            parser: vt100::Parser::new(side(24), side(80), 0),
            bytes: Vec::new(),
            modes_before,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.send_bytes(keys.as_bytes())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.line.as_mut().unwrap().1.write_all(bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |it| it.screen().contains(words) && it.is_between_frames())
    }

    /// Presses a key, slowly enough not to count as held, until its result shows.
    #[track_caller]
    pub fn insist(&mut self, key: &str, words: &str) -> &mut Self {
        let mut pressed: Option<Instant> = None;
        self.until(words, |it| {
            let seen = it.screen().contains(words);
            if !seen && pressed.is_none_or(|at| at.elapsed() > Duration::from_millis(800)) {
                it.send(key);
                pressed = Some(Instant::now());
            }
            seen
        })
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what:?}:\n{}", self.screen());
            match self.line.as_ref().map(|(_, _, output)| output.recv_timeout(POLL)) {
                Some(Ok(chunk)) => {
                    self.parser.process(&chunk);
                    self.bytes.extend(chunk);
                }
                _ => std::thread::sleep(POLL),
            }
        }
        self
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn cursor(&self) -> (u16, u16) {
        self.parser.screen().cursor_position()
    }

    pub fn wrote(&self, sequence: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(sequence)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(cols));
        self.line.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn is_stopped(&self) -> bool {
        std::fs::read_to_string(format!("/proc/{}/status", self.child.process_id().unwrap()))
            .unwrap()
            .contains("State:\tT")
    }

    /// Closes the terminal under the game.
    pub fn hang_up(&mut self) -> &mut Self {
        let (master, mut writer, output) = self.line.take().unwrap();
        // The reader holds the terminal open too, and lets go when it next has output that nobody wants.
        drop(output);
        writer.write_all(b"?").unwrap();
        drop((master, writer));
        self
    }

    pub fn exit_status(&mut self) -> u32 {
        self.until("the exit", |it| it.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_as_it_was(&self) -> bool {
        let screen = self.parser.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.line.as_ref().unwrap().0.get_termios()) == self.modes_before
    }

    fn is_between_frames(&self) -> bool {
        !self.parser.screen().alternate_screen() || self.bytes.ends_with(b"\x1b[?2026l")
    }
}

/// The parser needs some screen, even where the game is told that there is none.
fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells.max(2)).unwrap()
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
