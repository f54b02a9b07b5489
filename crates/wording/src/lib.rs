//! Interface text, reasoning and hints in every language of the book.
