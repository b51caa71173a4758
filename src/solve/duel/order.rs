//! The order in which to solve the states that share one value of the witcher's hp, each after those it can lead to.
//!
//! Most states are solved for all of the monster's hp values in one go, which reads memory in long, straight runs.

use std::ops::Range;

use itertools::Itertools;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::model::Model;
use super::wiring::{LineContent, Wiring};
use crate::rules::duel::Mood;

#[derive(Clone, Copy)]
pub(super) enum Task {
    Stance(usize),
    Pending(usize),
    Spread(usize),
    /// An index into the loops.
    Loop(usize),
}

/// States that can all lead to each other while nobody is hurt.
pub(super) struct Loop {
    pub stances: Vec<usize>,
    pub pending: Vec<usize>,
}

/// Tasks that can all lead to each other while the witcher is not hurt.
pub(super) struct Group {
    pub tasks: Range<usize>,
    /// How many columns do not depend on each other.
    pub widest: usize,
}

/// One way in which a task's figure depends on another's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub to: usize,
    pub blow: usize,
    /// The least and the most damage, in columns.
    pub dealt: (usize, usize),
    pub only: Option<Mood>,
}

pub(super) struct Order {
    pub tasks: Vec<Task>,
    pub loops: Vec<Loop>,
    pub groups: Vec<Group>,
    /// The links that lead from each task.
    pub links: Vec<Vec<Link>>,
    /// By node: the stances, the pending stances, and then the spreads.
    task_of: Vec<usize>,
    stances: usize,
}

impl Order {
    pub fn of(model: &Model, wiring: &Wiring) -> Self {
        let links = node_links(model, wiring);
        let mut group_of = vec![0; links.len()];
        for (group, nodes) in components(&links, |link| link.blow == 0).into_iter().enumerate() {
            nodes.into_iter().for_each(|node| group_of[node] = group);
        }
        let mut tasks = components(&links, |link| link.blow == 0 && link.dealt.0 == 0);
        tasks.sort_by_key(|nodes| group_of[nodes[0]]);

        let mut task_of = vec![0; links.len()];
        for (task, nodes) in tasks.iter().enumerate() {
            nodes.iter().for_each(|&node| task_of[node] = task);
        }
        let between_tasks = |nodes: &Vec<usize>| {
            let all = nodes.iter().flat_map(|&node| &links[node]);
            all.map(|&link| Link { to: task_of[link.to], ..link }).sorted_unstable().dedup().collect()
        };
        let links = tasks.iter().map(between_tasks).collect();
        let stances = model.stances.len();
        let mut order = Self { tasks: Vec::new(), loops: Vec::new(), groups: Vec::new(), links, task_of, stances };
        for group in tasks.chunk_by(|a, b| group_of[a[0]] == group_of[b[0]]) {
            let start = order.tasks.len();
            group.iter().for_each(|nodes| order.add_task(nodes, model.pending.len()));
            order.add_group(start..order.tasks.len());
        }
        order
    }

    pub fn task_of_stance(&self, stance: usize) -> usize {
        self.task_of[stance]
    }

    pub fn task_of_pending(&self, pending: usize) -> usize {
        self.task_of[self.stances + pending]
    }

    fn add_task(&mut self, nodes: &[usize], pending_count: usize) {
        let (stances, others): (Vec<usize>, Vec<usize>) = nodes.iter().partition(|&&node| node < self.stances);
        let pending: Vec<usize> = others.into_iter().map(|node| node - self.stances).collect();
        self.tasks.push(match (stances.as_slice(), pending.as_slice()) {
            (&[stance], []) => Task::Stance(stance),
            ([], &[pending]) => pending.checked_sub(pending_count).map_or(Task::Pending(pending), Task::Spread),
            _ => {
                self.loops.push(Loop { stances, pending });
                Task::Loop(self.loops.len() - 1)
            }
        });
    }

    fn add_group(&mut self, tasks: Range<usize>) {
        let within = self.links[tasks.clone()].iter().flatten().filter(|it| it.blow == 0 && tasks.contains(&it.to));
        let widest = within.map(|link| link.dealt.0).filter(|&dealt| dealt > 0).min().unwrap_or(usize::MAX);
        self.groups.push(Group { tasks, widest });
    }
}

fn node_links(model: &Model, wiring: &Wiring) -> Vec<Vec<Link>> {
    let (first_pending, first_spread) = (model.stances.len(), model.stances.len() + model.pending.len());
    let reading = |line, dealt| match wiring.line(line) {
        LineContent::Pending { blow, pending } => Link { to: first_pending + pending, blow, dealt, only: None },
        LineContent::Spread(spread) => Link { to: first_spread + spread, blow: 0, dealt, only: None },
    };
    let of_stance = |stance| {
        let wires = model.choices(stance).iter().flat_map(|choice| &wiring.wires[choice.edges.clone()]);
        wires.map(|wire| reading(wire.line as usize, (wire.dealt as usize, wire.dealt as usize))).collect()
    };
    let of_pending = |pending: usize| {
        let shown = |mood| {
            let link = move |&(_, to): &(f64, usize)| Link { to, blow: 0, dealt: (0, 0), only: Some(mood) };
            model.shown(mood)[pending].iter().map(link)
        };
        shown(Mood::Calm).chain(shown(Mood::Enraged)).collect()
    };
    // A sliding mean also reads the column that it has just left behind.
    let spreads = wiring.spreads.iter().map(|it| vec![reading(it.line, (it.low, it.high + 1))]);
    (0..model.stances.len()).map(of_stance).chain((0..model.pending.len()).map(of_pending)).chain(spreads).collect()
}

/// The sets of nodes that lead to each other by these links, each after those that it leads to.
fn components(links: &[Vec<Link>], counts: impl Fn(&Link) -> bool) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    for _ in links {
        graph.add_node(());
    }
    for (from, links) in links.iter().enumerate() {
        for link in links.iter().filter(|link| counts(link)) {
            graph.add_edge(NodeIndex::new(from), NodeIndex::new(link.to), ());
        }
    }
    kosaraju_scc(&graph).into_iter().map(|nodes| nodes.into_iter().map(NodeIndex::index).collect()).collect()
}
