//! Help for the reader that travels beside Kubernetes' own errors.

use crate::{Text, Value, messages};

/// A place in a file, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub cause: Cause,
    /// The file as the command named it, and the place at fault.
    pub at: Option<(Text, Position)>,
}

messages! {
    pub enum Cause in "hint" {
        /// The error is about this field, and nothing more is known.
        Field { path: String },

        // Reading a file
        Backslash,
        ColonInValue,
        ControlCharacter,
        CurlyQuotes,
        DuplicateKey { key: Text },
        FullWidth { found: String, wanted: String },
        FullWidthSpace,
        Indentation,
        Json,
        MissingColon { key: String },
        MissingSpace { after: String },
        NoBreakSpace,
        NotUtf8,
        NotYaml,
        QuoteInQuotes,
        Separator,
        SlashComment,
        SpecialCharacter { character: String },
        Syntax,
        Tab,
        Template,
        TooDeep { levels: usize },
        TooLarge { mebibytes: usize },
        TooManyAliases,
        UnclosedBracket,
        UnclosedQuote,

        // Fitting it to its kind
        BelongsHigher { field: String, beside: String },
        BelongsLower { field: String, under: String },
        KindSpelling { kind: &'static str },
        Misspelt { field: String, nearest: &'static str },
        NeedlessDash { field: String },
        NeedlessQuotes { value: Value },
        NotAnObject,
        NotBase64,
        NotQuantity,
        RemovedVersion { kind: &'static str, removed: &'static str, release: &'static str, current: &'static str },
        SizeUnit { found: String, meant: String },
        UnknownField { field: String, owner: &'static str },
        UnquotedBoolean,
        UnquotedNumber,
        WantsBoolean { field: String },
        WantsInteger { field: String },
        WantsList { field: String },
        WantsMap { field: String },
        WantsText { field: String },
        WithoutEffect { path: String },
        WrongVersion { kind: &'static str, current: &'static str },

        // Patching it
        PatchIsList,
        PatchStep { step: usize, action: String },

        // Running commands
        PastedPrompt { prompt: String },
        Lookalike { word: String, found: String, wanted: String },
        NotSimulated { kind: String },
    }
}
