//! GLSL's types, and values of them as terms of a tape.

use std::fmt;

use smallvec::SmallVec;

use super::trace::Origin;
use crate::field::function::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Void,
    Bool,
    Int,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    pub rows: usize,
    pub columns: usize,
    /// Of an array. It is 0 where `[]` leaves it to the elements.
    pub length: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub of: Type,
    /// A matrix is in the order of its columns. A bool is 0 or 1.
    pub terms: SmallVec<[Term; 4]>,
    /// In a trace: where it first became negative or not finite.
    pub origin: Option<Origin>,
}

impl Type {
    pub const VOID: Type = Type::vector(Base::Void, 0);
    pub const BOOL: Type = Type::vector(Base::Bool, 1);
    pub const INT: Type = Type::vector(Base::Int, 1);
    pub const FLOAT: Type = Type::vector(Base::Float, 1);
    pub const VEC2: Type = Type::vector(Base::Float, 2);
    pub const VEC3: Type = Type::vector(Base::Float, 3);

    pub const fn vector(base: Base, rows: usize) -> Type {
        Type { base, rows, columns: 1, length: None }
    }

    pub fn named(word: &str) -> Option<Type> {
        let (stem, digit) = word.split_at(word.find(['2', '3', '4']).unwrap_or(word.len()));
        Some(match (stem, digit.parse().ok().filter(|_| digit.len() == 1)) {
            _ if word == "void" => Type::VOID,
            _ if word == "bool" => Type::BOOL,
            _ if word == "int" => Type::INT,
            _ if word == "float" => Type::FLOAT,
            ("vec", Some(rows)) => Type::vector(Base::Float, rows),
            ("ivec", Some(rows)) => Type::vector(Base::Int, rows),
            ("bvec", Some(rows)) => Type::vector(Base::Bool, rows),
            ("mat", Some(rows)) => Type { columns: rows, ..Type::vector(Base::Float, rows) },
            _ => return None,
        })
    }

    pub fn size(self) -> usize {
        self.rows * self.columns * self.length.unwrap_or(1)
    }

    pub fn is_scalar(self) -> bool {
        self.is_vector() && self.rows == 1
    }

    /// A scalar counts as one.
    pub fn is_vector(self) -> bool {
        self.base != Base::Void && self.columns == 1 && self.length.is_none()
    }

    pub fn is_matrix(self) -> bool {
        self.columns > 1 && self.length.is_none()
    }

    pub fn is_numeric(self) -> bool {
        matches!(self.base, Base::Int | Base::Float) && self.length.is_none()
    }

    /// What an index gives.
    pub fn element(self) -> Option<Type> {
        match self {
            Type { length: Some(_), .. } => Some(Type { length: None, ..self }),
            Type { columns: 2.., .. } => Some(Type { columns: 1, ..self }),
            Type { rows: 2.., .. } => Some(Type { rows: 1, ..self }),
            _ => None,
        }
    }

    /// Only an int turns into a float by itself.
    pub fn converts_to(self, wanted: Type) -> bool {
        self == wanted || self.base == Base::Int && Type { base: Base::Float, ..self } == wanted
    }

    /// With its article.
    pub fn described(self) -> String {
        format!("{} `{self}`", if self.base == Base::Int { "an" } else { "a" })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (scalar, prefix) = match self.base {
            Base::Void => ("void", ""),
            Base::Bool => ("bool", "b"),
            Base::Int => ("int", "i"),
            Base::Float => ("float", ""),
        };
        match (self.rows, self.columns) {
            (..=1, _) => out.write_str(scalar),
            (rows, 1) => write!(out, "{prefix}vec{rows}"),
            (rows, _) => write!(out, "mat{rows}"),
        }?;
        self.length.map_or(Ok(()), |length| write!(out, "[{length}]"))
    }
}

impl Value {
    pub fn new(of: Type, terms: impl IntoIterator<Item = Term>) -> Value {
        Value { of, terms: terms.into_iter().collect(), origin: None }
    }

    pub fn filled(of: Type, term: Term) -> Value {
        Value::new(of, std::iter::repeat_n(term, of.size()))
    }

    /// A scalar is the same in every component.
    pub fn component(&self, index: usize) -> Term {
        self.terms[index % self.terms.len()]
    }
}
