//! Taking the terminal over and giving it back. Giving it back never fails or prints, because it may be gone.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// Global, because a panic on any thread must be able to give the terminal back.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    // Without wrapping, a letter that the terminal finds wider than we do cannot scroll the screen.
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    // Old Windows consoles have no bracketed paste, and can do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

pub fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = queue!(out, DisableBracketedPaste);
        let _ = queue!(out, DisableMouseCapture);
        let _ = execute!(
            out,
            EndSynchronizedUpdate,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

pub fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

/// Whether an error only says that the terminal has been closed.
pub fn is_gone(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::BrokenPipe | io::ErrorKind::UnexpectedEof)
        || !(io::stdin().is_terminal() && io::stdout().is_terminal())
}

/// On Windows, turning the mouse off fails unless it was turned on before.
pub fn set_mouse(out: &mut impl Write, on: bool) -> io::Result<()> {
    if !on {
        return queue!(out, DisableMouseCapture);
    }
    // crossterm would also ask for every movement, which wakes a still screen. These are clicks, drags and the wheel.
    if cfg!(unix) { out.write_all(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h") } else { queue!(out, EnableMouseCapture) }
}
