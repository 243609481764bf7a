//! Names and their values. Scope is dynamic: every symbol has one stack of bindings.

use super::lexer::Symbol;
use super::value::Value;

/// A variable, or an element of the array in it.
#[derive(Clone)]
pub struct Place {
    symbol: Symbol,
    level: usize,
    /// An offset for each array on the way.
    pub path: Vec<usize>,
}

pub enum Content {
    Value(Value),
    /// A macro's argument that was passed by reference.
    Alias(Place),
}

struct Binding {
    level: usize,
    content: Content,
}

/// Level 0 is global; each macro call and include file adds one.
#[derive(Default)]
pub struct Scopes {
    /// By symbol, in order of level.
    bindings: Vec<Vec<Binding>>,
    /// The symbols bound at each level. Lists past `level` are empty, and kept for their memory.
    locals: Vec<Vec<Symbol>>,
    level: usize,
}

impl Scopes {
    pub fn make_room(&mut self, symbols: usize) {
        self.bindings.resize_with(symbols, Vec::new);
    }

    pub fn level(&self) -> usize {
        self.level
    }

    pub fn enter(&mut self) {
        self.level += 1;
        if self.locals.len() <= self.level {
            self.locals.resize_with(self.level + 1, Vec::new);
        }
    }

    pub fn leave(&mut self) {
        for symbol in self.locals[self.level].drain(..) {
            self.bindings[symbol.0 as usize].pop_if(|binding| binding.level == self.level);
        }
        self.level -= 1;
    }

    #[inline]
    pub fn get(&self, symbol: Symbol) -> Option<&Value> {
        match &self.bindings[symbol.0 as usize].last()?.content {
            Content::Value(value) => Some(value),
            Content::Alias(place) => self.at(place),
        }
    }

    pub fn at(&self, place: &Place) -> Option<&Value> {
        let binding = self.bindings[place.symbol.0 as usize].iter().rfind(|it| it.level == place.level)?;
        let Content::Value(value) = &binding.content else { return None };
        place.path.iter().try_fold(value, |value, offset| match value {
            Value::Array(array) => array.elements.get(*offset),
            _ => None,
        })
    }

    /// Arrays on the way are copied if they are shared. `None` if the place no longer exists.
    pub fn at_mut(&mut self, place: &Place) -> Option<&mut Value> {
        self.along(place, &place.path)
    }

    fn along(&mut self, place: &Place, path: &[usize]) -> Option<&mut Value> {
        // The element that was read last may be a second owner of an inner array.
        self.remove(Symbol::ELEMENT);
        let stack = &mut self.bindings[place.symbol.0 as usize];
        let binding = stack.iter_mut().rfind(|it| it.level == place.level)?;
        let Content::Value(variable) = &mut binding.content else { return None };
        path.iter().try_fold(variable, |value, offset| value.array_mut()?.elements.get_mut(*offset))
    }

    pub fn put(&mut self, place: &Place, value: Value) -> Option<()> {
        match place.path.split_last() {
            Some((last, path)) => self.along(place, path)?.array_mut()?.set(*last, value),
            None => *self.at_mut(place)? = value,
        }
        Some(())
    }

    /// Where the innermost binding keeps its value.
    pub fn place(&self, symbol: Symbol) -> Option<Place> {
        Some(self.place_at(symbol, self.bindings[symbol.0 as usize].last()?.level))
    }

    /// Where the binding of a level keeps its value, or would.
    pub fn place_at(&self, symbol: Symbol, level: usize) -> Place {
        match self.bindings[symbol.0 as usize].iter().rfind(|binding| binding.level == level) {
            Some(Binding { content: Content::Alias(place), .. }) => place.clone(),
            _ => Place { symbol, level, path: vec![] },
        }
    }

    /// The level that `#declare` writes to: that of the innermost binding, or the global one.
    pub fn declared_level(&self, symbol: Symbol) -> usize {
        self.bindings[symbol.0 as usize].last().map_or(0, |binding| binding.level)
    }

    pub fn set(&mut self, symbol: Symbol, level: usize, value: Value) {
        let stack = &mut self.bindings[symbol.0 as usize];
        match stack.iter_mut().rfind(|binding| binding.level == level).map(|binding| &mut binding.content) {
            Some(Content::Value(old)) => *old = value,
            Some(Content::Alias(place)) => {
                let place = place.clone();
                self.put(&place, value);
            }
            None => self.bind(symbol, level.min(self.level), Content::Value(value)),
        }
    }

    pub fn bind(&mut self, symbol: Symbol, level: usize, content: Content) {
        let stack = &mut self.bindings[symbol.0 as usize];
        let index = stack.iter().rposition(|binding| binding.level <= level);
        match index {
            Some(index) if stack[index].level == level => stack[index].content = content,
            _ => {
                stack.insert(index.map_or(0, |index| index + 1), Binding { level, content });
                if level > 0 {
                    self.locals[level].push(symbol);
                }
            }
        }
    }

    /// Whether there was a binding to remove.
    pub fn remove(&mut self, symbol: Symbol) -> bool {
        self.bindings[symbol.0 as usize].pop().is_some()
    }

    pub fn remove_at(&mut self, symbol: Symbol, level: usize) -> bool {
        let stack = &mut self.bindings[symbol.0 as usize];
        stack.iter().rposition(|binding| binding.level == level).map(|index| stack.remove(index)).is_some()
    }

    /// Every name in sight, with its value.
    pub fn visible(&self) -> impl Iterator<Item = (Symbol, &Value)> {
        let symbols = (0..self.bindings.len() as u32).map(Symbol).filter(|symbol| *symbol != Symbol::ELEMENT);
        symbols.filter_map(|symbol| Some((symbol, self.get(symbol)?)))
    }
}
