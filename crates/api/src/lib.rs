//! Kubernetes objects: reading, writing, checking and patching them.
