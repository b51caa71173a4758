//! The real binary behind `play --json`, as a script would use it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::Value;

pub struct Client {
    pub child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// The latest answer.
    pub state: Value,
}

impl Client {
    pub fn start(folder: &Path, args: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_griffinlock"));
        command.args(["play", "--json", "--data-dir"]).arg(folder).args(args);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()));
        let mut client = Self { child, input, output, state: Value::Null };
        client.read();
        client
    }

    /// It may be refused.
    pub fn ask(&mut self, line: &str) -> &Value {
        self.input.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        self.read();
        &self.state
    }

    #[track_caller]
    pub fn send(&mut self, line: &str) -> &Value {
        assert_eq!(self.ask(line)["error"], Value::Null, "{line}");
        &self.state
    }

    /// Sends the lines of a file in `tests/fixtures/commands`.
    pub fn follow(&mut self, name: &str, but_last: usize) -> &Value {
        let file =
            std::fs::read_to_string(format!("{}/tests/fixtures/commands/{name}.cmds", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        file.lines().take(file.lines().count() - but_last).for_each(|line| _ = self.send(line));
        &self.state
    }

    pub fn hint(&mut self) -> String {
        self.send("hint")["hint"].as_str().unwrap().to_owned()
    }

    pub fn scene(&self) -> &str {
        self.state["scene"].as_str().unwrap()
    }

    pub fn choices(&self) -> &[Value] {
        self.state["choices"].as_array().unwrap()
    }

    pub fn is_over(&self) -> bool {
        !self.state["outcome"].is_null()
    }

    fn read(&mut self) {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.state = serde_json::from_str(&line).unwrap();
    }
}

impl Drop for Client {
    /// The end of input saves and quits.
    fn drop(&mut self) {
        self.input = None;
        let _ = self.child.wait();
    }
}

pub fn command_of(choice: &Value) -> String {
    choice["command"].as_str().unwrap().to_owned()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}
