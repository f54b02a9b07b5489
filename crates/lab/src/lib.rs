//! One cluster with its terminals and files: inputs, checkpoints and replay.
