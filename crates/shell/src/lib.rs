//! A POSIX shell subset with small utilities, over in-memory files.
