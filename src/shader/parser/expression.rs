//! Expressions, by precedence.

use super::{KEYWORDS, Parser, UNSUPPORTED};
use crate::shader::lexer::{Kind, Token};
use crate::shader::syntax::{Expression, Form};
use crate::shader::value::{Base, Type};
use crate::source::{Diagnostic, Result, Span, closest_name};

const MOST_HEIGHT: usize = 100;

/// From the loosest to the tightest.
const LEVELS: [&[&str]; 7] =
    [&["||"], &["^^"], &["&&"], &["==", "!="], &["<", ">", "<=", ">="], &["+", "-"], &["*", "/", "%"]];

impl Parser<'_> {
    pub fn whole_expression(&mut self) -> Result<Expression> {
        let expression = self.expression()?;
        if self.peek().kind == Kind::End { Ok(expression) } else { Err(self.expected("an operator")) }
    }

    /// A node that reaches from `start` to the last token.
    fn node(&self, start: Span, form: Form, operands: Vec<Expression>) -> Result<Expression> {
        let (span, height) =
            (start.to(self.last().span), 1 + operands.iter().map(|it| it.height).max().unwrap_or(0));
        if height > MOST_HEIGHT {
            return Err(
                Diagnostic::error(span, "this expression is too long").hint("keep parts of it in variables")
            );
        }
        Ok(Expression { form, operands, span, height })
    }

    fn one(&self) -> Result<Expression> {
        self.node(self.last().span, Form::Literal(Base::Int, 1.0), vec![])
    }

    pub(super) fn expression(&mut self) -> Result<Expression> {
        let mut left = self.assignment()?;
        while self.take(",") {
            let right = self.assignment()?;
            left = self.node(left.span, Form::Binary(","), vec![left, right])?;
        }
        Ok(left)
    }

    pub(super) fn assignment(&mut self) -> Result<Expression> {
        self.deeper(|p| {
            let left = p.binary(0)?;
            let start = left.span;
            let (form, operands) = match p.peek().kind {
                Kind::Mark("?") => {
                    p.advance();
                    let then = p.expression()?;
                    p.expect(":")?;
                    (Form::Conditional, vec![left, then, p.assignment()?])
                }
                Kind::Mark(mark @ ("=" | "+=" | "-=" | "*=" | "/=" | "%=")) => {
                    p.advance();
                    (Form::Assign((mark != "=").then(|| &mark[..1])), vec![left, p.assignment()?])
                }
                _ => return Ok(left),
            };
            p.node(start, form, operands)
        })
    }

    /// With operators of this level and tighter ones.
    fn binary(&mut self, loosest: usize) -> Result<Expression> {
        let mut left = self.unary()?;
        while let Kind::Mark(mark) = self.peek().kind
            && let Some(level) = LEVELS.iter().position(|marks| marks.contains(&mark))
            && level >= loosest
        {
            self.advance();
            let right = self.binary(level + 1)?;
            if let ("/", Form::Literal(Base::Int, a), Form::Literal(Base::Int, b)) =
                (mark, &left.form, &right.form)
                && a % b > 0.0
            {
                let message =
                    format!("`{a} / {b}` is {}, because dividing two ints gives an int", (a / b).trunc());
                self.warnings.push(
                    *Diagnostic::warning(left.span.to(right.span), message)
                        .hint(format!("write `{a}.0 / {b}.0`")),
                );
            }
            left = self.node(left.span, Form::Binary(mark), vec![left, right])?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Expression> {
        let Kind::Mark(mark @ ("-" | "+" | "!" | "++" | "--")) = self.peek().kind else {
            return self.postfix();
        };
        let (start, operand) = (self.advance().span, self.deeper(Self::unary)?);
        match mark {
            "++" | "--" => self.node(start, Form::Assign(Some(&mark[..1])), vec![operand, self.one()?]),
            _ => self.node(start, Form::Unary(mark), vec![operand]),
        }
    }

    fn postfix(&mut self) -> Result<Expression> {
        let mut left = self.primary()?;
        while let Kind::Mark(mark @ ("." | "[" | "++" | "--")) = self.peek().kind {
            self.advance();
            let start = left.span;
            let (form, operands) = match mark {
                "[" => {
                    let index = self.expression()?;
                    self.expect("]")?;
                    (Form::Index, vec![left, index])
                }
                "." => match self.name()?.text {
                    "length" if self.take("(") => (self.expect(")").map(|()| Form::Length)?, vec![left]),
                    letters => (Form::Swizzle(letters.into()), vec![left]),
                },
                _ => (Form::Postfix(&mark[..1]), vec![left, self.one()?]),
            };
            left = self.node(start, form, operands)?;
        }
        Ok(left)
    }

    fn primary(&mut self) -> Result<Expression> {
        let token = self.peek();
        let is_reserved =
            KEYWORDS.contains(&token.text) || UNSUPPORTED.iter().any(|(word, _)| *word == token.text);
        let (form, operands) = match (token.kind, token.text) {
            (Kind::Number, _) => (number(self.advance())?, vec![]),
            (_, "true" | "false") => {
                (Form::Literal(Base::Bool, f64::from(self.advance().text == "true")), vec![])
            }
            (_, "(") => {
                self.advance();
                let inner = self.expression()?;
                self.expect(")")?;
                return Ok(Expression { span: token.span.to(self.last().span), ..inner });
            }
            (Kind::Word, word) if Type::named(word).is_some() => {
                let (of, arguments) = (self.type_name()?, self.arguments()?);
                let length = of.length.map(|length| if length == 0 { arguments.len() } else { length });
                (Form::Construct(Type { length, ..of }), arguments)
            }
            (Kind::Word, word) if !is_reserved => {
                self.advance();
                match self.peek().text {
                    "(" => (Form::Call(word.into()), self.arguments()?),
                    _ => (self.variable(token)?, vec![]),
                }
            }
            _ => return Err(self.expected("a value")),
        };
        self.node(token.span, form, operands)
    }

    fn arguments(&mut self) -> Result<Vec<Expression>> {
        self.expect("(")?;
        let mut arguments = vec![];
        if self.peek().text != ")" {
            arguments.push(self.assignment()?);
            while self.take(",") {
                arguments.push(self.assignment()?);
            }
        }
        self.expect(")").map(|()| arguments)
    }

    fn variable(&self, Token { text, span, .. }: Token) -> Result<Form> {
        let in_sight = || self.globals.iter().chain(&self.locals);
        if let Some(variable) = in_sight().rfind(|variable| variable.name == text) {
            return Ok(Form::Variable(variable.clone().into()));
        }
        let others = in_sight()
            .map(|it| it.name.as_str())
            .filter(|name| text.len() > 1 || name.eq_ignore_ascii_case(text));
        let hint = match (text, closest_name(text, others)) {
            (_, Some(name)) if !name.is_empty() => format!("did you mean `{name}`?"),
            ("PI" | "pi" | "M_PI", _) => {
                format!("add the line `const float {text} = 3.14159265;` above the function")
            }
            ("H", _) => "the half vector is `vec3 H = normalize(L + V);`".into(),
            _ => format!("give it a type where it first gets a value, as in `float {text} = 1.0;`"),
        };
        Err(Diagnostic::error(span, format!("`{text}` is not declared")).hint(hint))
    }
}

fn number(Token { text, span, .. }: Token) -> Result<Form> {
    let whole = match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => u32::from_str_radix(text, if text.starts_with('0') { 8 } else { 10 }),
    };
    let float =
        || text.strip_suffix(['f', 'F']).unwrap_or(text).parse().map(|it| Form::Literal(Base::Float, it));
    whole.map(|it| Form::Literal(Base::Int, it.into())).or_else(|_| float()).map_err(|_| {
        Diagnostic::error(span, format!("`{text}` is not a number"))
            .hint("a product needs its `*`, as in `2.0 * x`")
    })
}
