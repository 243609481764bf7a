use super::{Control, Value};

settings! {
    /// What a scene's text is told when it is read.
    Reading "Reading" {
        /// The scene's language. Without it, the file's extension or else its text decides.
        "syntax" syntax: Option<Syntax> = None, Read;
        /// The version of POV-Ray's language that the scene starts in.
        "language" language: Option<f64> = None, Read, in 1.0..=3.8;
        /// Numbers that are declared before the scene is read.
        "declare" declare: Declarations = Declarations::default(), Read;
        /// The value of `clock`.
        "clock" clock: Option<f64> = None, Read;
        /// A file that is read as if the scene began by including it.
        "include-header" include_header: Option<FileName> = None, Read;
        /// Faces of a model with no normals or smoothing groups that meet at fewer degrees than this are shaded as one smooth surface.
        "crease" crease: f64 = 40.0, Read, in 0.0..=180.0;
    }
}

choices! {
    Syntax {
        Pov "pov" "POV-Ray",
        Nff "nff" "NFF",
        Rayn "rayn" "rayn",
        Xml "xml" "Mitsuba's or Nori's XML",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declarations(pub Vec<(String, f64)>);

impl Value for Declarations {
    fn parse(text: &str, range: [f64; 2]) -> Result<Declarations, String> {
        let declaration = |text: &str| {
            let (name, value) = text.split_once('=')?;
            Some((name.trim().into(), f64::parse(value.trim(), range).ok()?))
        };
        let declarations: Option<_> = text.split_terminator(',').map(declaration).collect();
        declarations.map(Declarations).ok_or_else(|| "names with numbers, such as Size=2,Count=10".into())
    }

    /// A later declaration joins the earlier ones. An empty one clears them.
    fn replace(&mut self, later: Declarations) {
        self.0.retain(|(name, _)| !later.0.is_empty() && later.0.iter().all(|(other, _)| other != name));
        self.0.extend(later.0);
    }

    fn print(&self) -> String {
        self.0.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(",")
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "NAME=N,NAME=N" }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileName(pub String);

impl Value for FileName {
    fn parse(text: &str, _: [f64; 2]) -> Result<FileName, String> {
        if text.is_empty() { Err("a file's name".into()) } else { Ok(FileName(text.into())) }
    }

    fn print(&self) -> String {
        self.0.clone()
    }

    fn control(_: [f64; 2]) -> Control {
        Control::Text { form: "FILE" }
    }
}
