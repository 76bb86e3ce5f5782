//! A game as a tree: its main line, its variations, and what is noted of each turn.

use rules::{
    Counters, Game, IllegalTurn, MAX_GAME_TURNS, MoveLimit, Outcome, Position, Turn,
    move_number_after,
};

use super::tags::{self, Tags, key};
use super::{Annotation, Score};

/// The tags that a study's rules and starting position stand for.
const DERIVED_TAGS: [&str; 5] = [tags::VARIANT, tags::RULES, tags::MOVE_LIMIT, "SetUp", tags::FEN];

/// One turn of one study, or its starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    /// The starting position.
    pub const START: Self = Self(0);
}

/// A turn, and the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// `None` at the start.
    pub turn: Option<Turn>,
    /// After the turn.
    pub position: Position,
    /// The start is its own parent.
    pub parent: NodeId,
    /// The turns that follow. The first goes on with this line, and the others begin variations.
    pub children: Vec<NodeId>,
    /// What is noted of it.
    pub annotation: Annotation,
    ply: u16,
    /// Of the turns that follow.
    move_number: u16,
}

/// One piece of a study in the order of its PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A turn.
    Turn(NodeId),
    /// A variation begins, in place of the turn before it.
    Open,
    /// It ends.
    Close,
}

/// A game with its tags, variations and annotations. Every turn in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    tags: Tags,
    limit: MoveLimit,
    counters: Counters,
    /// A deleted line stays here, out of reach.
    nodes: Vec<Node>,
}

impl std::ops::Index<NodeId> for Study {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Study {
    /// A game as a main line. `ending` is a resignation, agreement or loss on time.
    pub fn new(game: &Game, tags: &Tags, ending: Option<Outcome>) -> Self {
        let start = Node {
            turn: None,
            position: game.start(),
            parent: NodeId::START,
            children: Vec::new(),
            annotation: Annotation::default(),
            ply: 0,
            move_number: game.move_number(0),
        };
        let mut study = Self {
            tags: tags.clone(),
            limit: game.limit(),
            counters: game.counters(),
            nodes: vec![start],
        };
        game.turns().iter().fold(NodeId::START, |at, &turn| study.push(at, turn));
        if let Some(ending) = ending.filter(|&ending| tags.ending() != Some(ending)) {
            study.tags.set(tags::RESULT, ending.score());
            study.tags.set(tags::TERMINATION, ending.reason.id());
        }
        study.drop_implied_tags(game.outcome());
        study
    }

    /// What the board says is not kept as a tag, where it would outlive a change of the main line.
    fn drop_implied_tags(&mut self, outcome: Option<Outcome>) {
        let derived = DERIVED_TAGS.map(key);
        let is_contrary =
            |end: Outcome| self.tags.result().is_some_and(|it| it.id() != end.score());
        let is_contrary = outcome.is_some_and(is_contrary);
        self.tags.retain(|key, value| match (key, outcome) {
            ("result", Some(_)) => false,
            ("notation", _) => tags::key(value) != tags::RINGS,
            ("termination", Some(outcome)) => !is_contrary && value != outcome.reason.id(),
            _ => !derived.iter().any(|name| name == key),
        });
    }

    /// Its tags, but for those that its rules, its start and its last position imply.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// Whether a tag may have this name: letters, digits and `_`, and not that of the rules.
    pub fn may_tag(name: &str) -> bool {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && !DERIVED_TAGS.map(key).contains(&key(name))
    }

    /// Whether a tag of this name says how the game ended.
    pub fn is_of_the_result(name: &str) -> bool {
        [tags::RESULT, tags::TERMINATION].map(key).contains(&key(name))
    }

    /// An empty value removes the tag. A name that [`Self::may_tag`] refuses changes nothing.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if key(name) == key(tags::RESULT) {
            // It was the reason for another result.
            self.tags.set(tags::TERMINATION, "");
        }
        // It would say how the turns are written.
        let names_rings = key(name) == key(tags::NOTATION) && key(value) == tags::RINGS;
        if Self::may_tag(name) && !names_rings {
            self.tags.set(name, value);
        }
    }

    /// The main line.
    pub fn game(&self) -> Game {
        self.game_to(self.end_of_line(NodeId::START))
    }

    /// The game that leads to a node.
    pub fn game_to(&self, id: NodeId) -> Game {
        let mut game = Game::taken_up(self[NodeId::START].position, self.limit, self.counters);
        let played = self.turns_to(id).into_iter().try_for_each(|turn| game.play_on(turn));
        debug_assert!(played.is_ok());
        game
    }

    /// The turns that lead to a node.
    pub fn turns_to(&self, id: NodeId) -> Vec<Turn> {
        self.line_to(id).into_iter().filter_map(|id| self[id].turn).collect()
    }

    /// The nodes that lead to one, with it and without the start.
    pub fn line_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut line: Vec<NodeId> = self.ancestry(id).collect();
        line.reverse();
        line
    }

    /// Where turns lead from the start, as far as the study has them.
    pub fn follow(&self, turns: &[Turn]) -> NodeId {
        let beyond = |at, turn| self.child(self.twin(at)?, turn);
        let step = |at, &turn| self.child(at, turn).or_else(|| beyond(at, turn)).ok_or(at);
        turns.iter().try_fold(NodeId::START, step).unwrap_or_else(|last| last)
    }

    /// The result of the main line: the board's, or else that of the tags.
    pub fn score(&self) -> Score {
        let of_board = |end: Outcome| end.winner.map_or(Score::Draw, Score::Win);
        self.game().outcome().map(of_board).or(self.tags.result()).unwrap_or(Score::Unfinished)
    }

    /// A resignation, agreement or loss on time that the tags state.
    pub fn ending(&self) -> Option<Outcome> {
        self.tags.ending().filter(|_| self.game().outcome().is_none())
    }

    /// The number of the move that a turn belongs to.
    pub fn move_number(&self, id: NodeId) -> u16 {
        self.next_move_number(self[id].parent)
    }

    pub(super) fn next_move_number(&self, id: NodeId) -> u16 {
        self[id].move_number
    }

    /// A node and those before it, without the start.
    fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| Some(self[id].parent))
            .take_while(|&id| id != NodeId::START)
    }

    /// A node and the line that goes on from it.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].children.first().copied())
    }

    /// The last turn of the line that a node lies on.
    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        self.line_from(id).last().unwrap_or(id)
    }

    /// The first turn of each variation that a node lies in, the innermost first.
    pub fn forks(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.ancestry(id).filter(|&id| self[self[id].parent].children.first() != Some(&id))
    }

    /// The node that a turn leads to, if the study has it.
    pub fn child(&self, id: NodeId, turn: Turn) -> Option<NodeId> {
        self[id].children.iter().copied().find(|&child| self[child].turn == Some(turn))
    }

    /// Follows a turn, and adds it if it is new.
    pub fn play(&mut self, at: NodeId, turn: Turn) -> Result<NodeId, IllegalTurn> {
        self.child(at, turn).map_or_else(|| self.branch(at, turn), Ok)
    }

    /// Adds a turn even if it is there: that is how PGN goes on beyond a game's last turn.
    pub fn branch(&mut self, at: NodeId, turn: Turn) -> Result<NodeId, IllegalTurn> {
        if usize::from(self[at].ply) >= MAX_GAME_TURNS {
            return Err(IllegalTurn::GameTooLong);
        }
        self[at].position.play(turn).map(|_| self.push(at, turn))
    }

    pub(super) fn push(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let (id, before) = (NodeId(self.nodes.len()), &self[parent]);
        let position = before.position.after(turn);
        self.nodes.push(Node {
            turn: Some(turn),
            position,
            parent,
            children: Vec::new(),
            annotation: Annotation::default(),
            ply: before.ply + 1,
            move_number: move_number_after(before.move_number, &before.position, &position),
        });
        self.nodes[parent.0].children.push(id);
        id
    }

    /// Changes what is noted of a node. The start has no glyphs, and only a variation has a lead.
    pub fn annotate(&mut self, id: NodeId, change: impl FnOnce(&mut Annotation)) {
        let is_fork = id != NodeId::START && self[self[id].parent].children.first() != Some(&id);
        let Node { annotation, position, .. } = &mut self.nodes[id.0];
        change(annotation);
        annotation.glyphs.retain(|_| id != NodeId::START);
        if !is_fork && !annotation.lead.is_empty() {
            annotation.comment.insert_str(0, &(std::mem::take(&mut annotation.lead) + " "));
        }
        annotation.tidy(position.board());
    }

    /// For the reader, which gathers a comment in pieces and tidies it once.
    pub(super) fn annotation_mut(&mut self, id: NodeId) -> &mut Annotation {
        &mut self.nodes[id.0].annotation
    }

    pub(super) fn tidy(&mut self) {
        for index in 0..self.nodes.len() {
            self.annotate(NodeId(index), |_| ());
        }
    }

    /// Puts the variation that a node lies in in the place of the line that it branches from.
    pub fn promote(&mut self, id: NodeId) {
        let fork = self.forks(id).next();
        if let Some(fork) = fork {
            self.put_first(fork);
        }
    }

    /// Makes the line that leads to a node the main line.
    pub fn make_main_line(&mut self, id: NodeId) {
        for fork in Vec::from_iter(self.forks(id)) {
            self.put_first(fork);
        }
    }

    pub(super) fn put_first(&mut self, id: NodeId) {
        let parent = self[id].parent;
        self.nodes[parent.0].children.sort_by_key(|&child| child != id);
        self.annotate(id, |_| ());
    }

    /// Hangs the turns that follow one node on another of the same position.
    pub(super) fn move_children(&mut self, from: NodeId, to: NodeId) {
        for child in std::mem::take(&mut self.nodes[from.0].children) {
            self.nodes[child.0].parent = to;
            self.nodes[to.0].children.push(child);
        }
    }

    /// Removes a turn and all that follows it.
    pub fn delete(&mut self, id: NodeId) {
        let parent = self[id].parent;
        self.nodes[parent.0].children.retain(|&child| child != id);
        if let Some(&heir) = self[parent].children.first() {
            self.put_first(heir);
        }
    }

    /// Every turn once, in the order of its PGN.
    pub fn outline(&self) -> Vec<Mark> {
        enum Task {
            Note(Mark),
            GoOn(NodeId),
        }
        let (mut marks, mut tasks) = (Vec::new(), vec![Task::GoOn(NodeId::START)]);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Note(mark) => marks.push(mark),
                Task::GoOn(id) => {
                    let Some((&next, others)) = self[id].children.split_first() else { continue };
                    marks.push(Mark::Turn(next));
                    tasks.push(Task::GoOn(next));
                    for &other in others.iter().rev() {
                        let [close, turn, open] =
                            [Mark::Close, Mark::Turn(other), Mark::Open].map(Task::Note);
                        tasks.extend([close, Task::GoOn(other), turn, open]);
                    }
                }
            }
        }
        marks
    }

    /// Whether it has a variation, or anything noted of a turn or of the start.
    pub fn is_annotated(&self) -> bool {
        let mut main_line = self.line_from(NodeId::START).map(|id| &self[id]);
        main_line.any(|node| node.children.len() > 1 || node.annotation != Annotation::default())
    }
}
