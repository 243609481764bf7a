use super::{Diagnostic, Result, memory};

macro_rules! limits {
    ($($(#[doc = $doc:literal])+ $field:ident: $name:literal = $default:expr,)+) => {
        /// Sizes past which input is refused before anything is allocated for it.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Limits {
            $($(#[doc = $doc])+ pub $field: Limit,)+
        }

        impl Default for Limits {
            fn default() -> Limits {
                Limits { $($field: Limit { name: $name, what: concat!($($doc),+), most: $default, hint: None },)+ }
            }
        }

        impl Limits {
            #[cfg(not(target_arch = "wasm32"))]
            pub fn all_mut(&mut self) -> Vec<&mut Limit> {
                vec![$(&mut self.$field),+]
            }
        }
    };
}

limits! {
    /// bytes in one file
    file_size: "file-size" = 256 << 20,
    /// levels of nested braces, parentheses and objects
    nesting: "nesting" = 200,
    /// macro calls inside each other
    macro_depth: "macro-depth" = 1000,
    /// include files inside each other
    include_depth: "include-depth" = 64,
    /// elements in arrays
    array: "array" = 20_000_000,
    /// bytes in one string
    string: "string" = 16 << 20,
    /// objects
    objects: "objects" = 3_000_000,
    /// triangles in meshes, patches and parametric surfaces
    triangles: "triangles" = 20_000_000,
    /// pixels in images, or voxels in one density file
    image: "image" = 1 << 27,
    /// pixels along a side of the picture
    picture: "picture" = 16_384,
    /// files that a scene writes
    files: "files" = 10_000,
    /// bytes of memory
    memory: "memory" = 2_000_000_000,
}

impl Limits {
    /// Whether the memory in use leaves room for this many more bytes.
    #[inline]
    pub fn check_memory(&self, more: usize) -> Result<()> {
        self.memory.check(memory::in_use().saturating_add(more))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Limit {
    pub name: &'static str,
    what: &'static str,
    pub most: usize,
    /// How to raise the limit, in a program that lets its user do so.
    pub hint: Option<String>,
}

impl Limit {
    /// The error has no place yet: give it one with [`Diagnostic::at`].
    #[inline]
    pub fn check(&self, amount: usize) -> Result<()> {
        if amount <= self.most { Ok(()) } else { Err(self.refusal()) }
    }

    #[cold]
    fn refusal(&self) -> Box<Diagnostic> {
        let mut error = Diagnostic::general(format!("this passes the limit of {}{}", self.most, self.what));
        error.hints.extend(self.hint.clone());
        error
    }
}
