//! The order in which to solve the states that share one pair of hp values, each after those it can lead to.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::model::Model;
use crate::rules::duel::Mood;

pub(super) enum Task {
    Stance(usize),
    Pending(usize),
    /// An index into the loops.
    Loop(usize),
}

/// States that can all lead to each other while nobody is hurt.
pub(super) struct Loop {
    pub stances: Vec<usize>,
    pub pending: Vec<usize>,
}

pub(super) struct Order {
    pub tasks: Vec<Task>,
    pub loops: Vec<Loop>,
}

impl Order {
    pub fn of(model: &Model) -> Self {
        // The nodes are the stances, and then the pending stances.
        let stances = model.stances.len();
        let mut graph = DiGraph::<(), ()>::new();
        for _ in 0..stances + model.pending.len() {
            graph.add_node(());
        }
        let mut link = |from, to| graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
        for stance in 0..stances {
            let edges = model.choices(stance).iter().flat_map(|choice| model.edges(choice));
            for edge in edges.filter(|edge| edge.hurts_nobody()) {
                link(stance, stances + edge.pending);
            }
        }
        for mood in [Mood::Calm, Mood::Enraged] {
            for (pending, shown) in model.shown(mood).iter().enumerate() {
                for &(_, stance) in shown {
                    link(stances + pending, stance);
                }
            }
        }

        let mut order = Self { tasks: Vec::new(), loops: Vec::new() };
        for component in kosaraju_scc(&graph) {
            let (own, pending): (Vec<usize>, Vec<usize>) =
                component.iter().map(|node| node.index()).partition(|&node| node < stances);
            let pending: Vec<usize> = pending.into_iter().map(|node| node - stances).collect();
            order.tasks.push(match (own.as_slice(), pending.as_slice()) {
                (&[stance], []) => Task::Stance(stance),
                ([], &[pending]) => Task::Pending(pending),
                _ => {
                    order.loops.push(Loop { stances: own, pending });
                    Task::Loop(order.loops.len() - 1)
                }
            });
        }
        order
    }
}
