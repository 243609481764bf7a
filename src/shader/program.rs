//! The code of a `.brdf` file, read and checked.

use std::sync::Arc;

use super::arithmetic::Arithmetic;
use super::compiler::{Compiler, Goal, Repair};
use super::file::BrdfFile;
use super::parameter::Parameter;
use super::parser::Parser;
use super::routine::{Inputs, Routine};
use super::syntax::{Expression, Function, Passing, Slot, Statement, Variable};
use super::trace::{Log, Trace};
use super::value::{Base, Type, Value};
use super::{lexer, preprocessor};
use crate::field::function::Term;
use crate::math::Vec3;
use crate::source::{Diagnostic, FileId, Result, Span};

/// What a shader can read of the surface, in the order of [`Inputs`].
const SURFACE: [(&str, Type); 3] = [("pigment", Type::VEC3), ("uv", Type::VEC2), ("position", Type::VEC3)];
/// The names in a check's expression.
const DIRECTIONS: [&str; 6] = ["L", "V", "N", "X", "Y", "H"];
/// In all global variables.
const MOST_NUMBERS: usize = 20_000;

const BRDF: &str = "vec3 BRDF(vec3 L, vec3 V, vec3 N, vec3 X, vec3 Y)";
const SAMPLE: &str = "vec3 sample(vec2 u, vec3 V, vec3 N, vec3 X, vec3 Y)";
const PDF: &str = "float pdf(vec3 L, vec3 V, vec3 N, vec3 X, vec3 Y)";

pub struct Program {
    pub file: FileId,
    pub parameters: Vec<Parameter>,
    pub warnings: Vec<Diagnostic>,
    text: Arc<String>,
    heading: Span,
    /// The surface, the parameters, and then those that the code declares.
    pub(super) globals: Vec<Variable>,
    pub(super) setup: Vec<Statement>,
    pub(super) functions: Vec<Function>,
}

fn constants<'n>(names: impl Iterator<Item = (&'n str, Type)>, slot: fn(usize) -> Slot) -> Vec<Variable> {
    let constant = |(index, (name, of)): (usize, (&str, Type))| Variable {
        name: name.into(),
        of,
        slot: slot(index),
        is_const: true,
        known: None,
    };
    names.enumerate().map(constant).collect()
}

impl Program {
    /// From the code in the named section.
    pub fn read(file: &BrdfFile, section: &str) -> Result<Program> {
        let code = file.section(section).ok_or_else(|| {
            Diagnostic::error(Span::new(file.id, 0, 0), format!("this file has no section `{section}`"))
                .hint(format!("put the code between the lines `::begin {section}` and `::end {section}`"))
        })?;
        let parameters = Parameter::read_all(file.list("parameters"))?;
        let tokens = lexer::tokens(&file.text, Span::new(file.id, code.body.start, code.body.end))?;
        let mut parser = Parser::new(preprocessor::preprocessed(&tokens)?, code.heading);
        let named = parameters.iter().map(|parameter| (parameter.name.as_str(), parameter.kind.glsl_type()));
        parser.globals = constants(SURFACE.into_iter().chain(named), Slot::Global);
        parser.program(SURFACE.len())?;
        let Parser { globals, setup, functions, warnings, .. } = parser;
        if globals.iter().map(|global| global.of.size()).sum::<usize>() > MOST_NUMBERS {
            return Err(Diagnostic::error(
                code.heading,
                format!("the variables pass the limit of {MOST_NUMBERS} numbers"),
            ));
        }
        let (text, heading) = (file.text.clone(), code.heading);
        let program =
            Program { file: file.id, parameters, warnings, text, heading, globals, setup, functions };
        Compiler::new(&program, Arithmetic::default(), vec![]).check().map_err(|error| error.at(heading))?;
        program.entry(Goal::Brdf)?;
        if program.has_sampling() {
            program.entry(Goal::Sample).and(program.entry(Goal::Pdf))?;
        }
        Ok(program)
    }

    pub fn has_sampling(&self) -> bool {
        self.functions.iter().any(|function| matches!(&*function.name, "sample" | "pdf"))
    }

    /// Empty for a place in another file.
    pub(super) fn text_at(&self, span: Span) -> &str {
        self.text
            .get(span.start as usize..span.end as usize)
            .filter(|_| span.file == self.file)
            .unwrap_or_default()
    }

    /// An expression from any file that calls on this program. It can use L, V, N, X, Y and H.
    pub fn expression(&self, text: &str, span: Span) -> Result<Expression> {
        let mut parser = Parser::new(lexer::tokens(text, span)?, span);
        parser.globals = self.globals.clone();
        parser.locals = constants(DIRECTIONS.into_iter().map(|name| (name, Type::VEC3)), Slot::Local);
        parser.whole_expression()
    }

    fn entry(&self, goal: Goal) -> Result<&Function> {
        let (name, signature, result) = match goal {
            Goal::Sample => ("sample", SAMPLE, Type::VEC3),
            Goal::Pdf => ("pdf", PDF, Type::FLOAT),
            _ => ("BRDF", BRDF, Type::VEC3),
        };
        let named = || self.functions.iter().filter(|function| function.name == name);
        let fits = |function: &&Function| {
            let takes = |(position, (it, passing)): (usize, &(Variable, Passing))| {
                *passing == Passing::In
                    && (it.of == Type::VEC3 || (name, position, it.of) == ("sample", 0, Type::VEC2))
            };
            function.result == result
                && function.parameters.len() == 5
                && function.parameters.iter().enumerate().all(takes)
        };
        named().find(fits).ok_or_else(|| {
            let partner =
                self.functions.iter().find(|it| name != "BRDF" && matches!(&*it.name, "sample" | "pdf"));
            match (named().next(), partner) {
                (Some(other), _) => {
                    Diagnostic::error(other.span, format!("`{name}` has the wrong parameters or result"))
                }
                (_, Some(partner)) => Diagnostic::error(
                    partner.span,
                    format!("`{}` needs a function `{name}` too", partner.name),
                ),
                _ => Diagnostic::error(self.heading, format!("there is no function `{name}`")),
            }
            .hint(format!("it begins `{signature}`"))
        })
    }

    /// A compiler whose inputs are these terms, with L, V, N, X and Y as values.
    fn compiler(
        &self,
        values: &[Vec3],
        input: impl Fn(&mut Arithmetic, usize) -> Term,
    ) -> (Compiler<'_>, Vec<Value>) {
        let mut tape = Arithmetic::default();
        let mut inputs =
            (0..Inputs::COUNT).map(|index| input(&mut tape, index)).collect::<Vec<_>>().into_iter();
        let mut next = |of: Type| Value::new(of, inputs.by_ref().take(of.size()));
        let directions = [Type::VEC3; 5].map(&mut next).to_vec();
        let mut given = SURFACE.map(|(_, of)| next(of)).to_vec();
        for (parameter, value) in self.parameters.iter().zip(values) {
            let of = parameter.kind.glsl_type();
            given.push(Value::new(
                of,
                value.to_array()[..of.size()].iter().map(|number| tape.number(*number)),
            ));
        }
        (Compiler::new(self, tape, given), directions)
    }

    fn run<'p>(
        &'p self,
        compiler: &mut Compiler<'p>,
        goal: Goal<'p>,
        mut directions: Vec<Value>,
    ) -> Result<Value> {
        compiler.set_up()?;
        if let Goal::Expression(expression) = goal {
            let sum = compiler.tape.binary("+", &directions[0], &directions[1])?;
            directions.extend(compiler.tape.builtin("normalize", &[sum]));
            compiler.state.variables.extend(directions);
            let value = compiler.evaluate(expression)?;
            let is_plain = value.of.is_vector() && value.of.rows <= 3 && value.of.base != Base::Void;
            return if is_plain {
                Ok(value)
            } else {
                Err(Diagnostic::error(expression.span, "expected a `float` or a `vec3`"))
            };
        }
        let function = self.entry(goal)?;
        let fitted = |(value, of): (Value, Type)| Value::new(of, value.terms.into_iter().take(of.size()));
        let arguments = directions.into_iter().zip(function.parameter_types()).map(fitted).collect();
        Ok(compiler.enter(function, arguments).map_err(|error| error.at(function.span))?.swap_remove(0))
    }

    /// `values` are those of the parameters.
    pub fn compile(&self, goal: Goal, values: &[Vec3], repair: Option<Repair>) -> Result<Routine> {
        let (mut compiler, directions) = self.compiler(values, |tape, index| tape.0.argument(index));
        compiler.repair = repair.map(|repair| (repair, [directions[0].clone(), directions[1].clone()]));
        let result = self.run(&mut compiler, goal, directions)?;
        Ok(Routine::new(compiler, &result))
    }

    pub fn trace(&self, goal: Goal, values: &[Vec3], inputs: &Inputs) -> Trace {
        let numbers = inputs.to_array();
        let (mut compiler, directions) = self.compiler(values, |tape, index| tape.number(numbers[index]));
        compiler.log = Some(Log::default());
        let result = self.run(&mut compiler, goal, directions);
        Trace::new(compiler, goal, result)
    }
}
